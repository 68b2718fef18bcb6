include(${BASTIDE_PREFIX}/tools/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_CROSSCOMPILING_EMULATOR ${BASTIDE_PREFIX}/tools/compiler/bin/node)

set(CMAKE_C_FLAGS_INIT "-msimd128 -fwasm-exceptions")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
# cairo, pixman and FreeType overrun the default stack of 64 KB. binaryen is older than Emscripten would like.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sSTACK_SIZE=2MB -sALLOW_MEMORY_GROWTH -sASSERTIONS=0 -Wno-version-check")

# The C library has stubs for threads. This keeps Threads::Threads from asking for shared memory.
set(CMAKE_HAVE_LIBC_PTHREAD TRUE)
