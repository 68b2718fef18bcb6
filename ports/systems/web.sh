# shellcheck shell=bash disable=SC2154,SC2034
# The browser: WebAssembly with SIMD and native exceptions, and no threads.

packages=(python3 nlohmann-json3-dev libcli11-dev)
tools=$prefix/tools
cc=$tools/emscripten/emcc
cxx=$tools/emscripten/em++
ar=$tools/compiler/bin/llvm-ar
flags=(-O2 -DNDEBUG -msimd128 -fwasm-exceptions)
EMCC_CORES=$(cores)
export EMCC_CORES EMSDK_PYTHON=/usr/bin/python3

# from_conda_forge FOLDER PACKAGE=VERSION=BUILD SHA256 [PACKAGE...]
from_conda_forge() {
    micromamba create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "$2" "${@:4}"
    # micromamba has checked the package against the hash that it records here.
    grep -q "\"sha256\": \"$3\"" "$tools/$1/conda-meta/${2//=/-}.json" || fail "$2 is not the package that was pinned."
}

install_emscripten() {
    have micromamba || fail "Emscripten comes from conda-forge, which needs micromamba. It is one file, and needs no" \
        "root: follow \"Micromamba Installation\" in the Mamba manual, put it on your PATH, and run this again."
    rm -rf "$tools"
    from_conda_forge compiler emscripten=4.0.9=ha4b6fd6_0 \
        db0dde25270779131b0d7fe8ad25a6a6a3703fa8a725dbf78effa882c8cedd7c clang=21.1.8 lld=21.1.8 llvm-tools=21.1.8
    # The package brings binaryen 117, with which no optimised link works.
    from_conda_forge binaryen binaryen=121=h5888daf_0 01233c9dc409bd6285c03598409d6f9b86aaad88005088b2d72de54ed06d44f1
    ln -s compiler/lib/emscripten-4.0.9 "$tools/emscripten"

    # The package's files are hard links into micromamba's own cache, so none may be written to.
    cp -R "$tools/emscripten/cache" "$tools/cache"
    rm "$tools/emscripten/.emscripten"
    printf "%s = '$tools/%s'\n" LLVM_ROOT compiler/bin NODE_JS compiler/bin/node BINARYEN_ROOT binaryen CACHE cache \
        >"$tools/emscripten/.emscripten"
}

# Emscripten compiles its C and C++ libraries when a link first needs them.
build_runtime() {
    echo 'int main() {}' >empty.cpp
    "$cxx" "${flags[@]}" -Wno-version-check -sALLOW_MEMORY_GROWTH empty.cpp -o empty.js
    cd "$tools/emscripten" || return
    licence LICENSE system/lib/{libc/musl/COPYRIGHT,{libcxx,libcxxabi,libunwind,compiler-rt}/LICENSE.TXT}
}

steps() {
    step compiler "$(declare -f install_emscripten from_conda_forge)" install_emscripten
    step emscripten "${flags[*]} $(declare -f build_runtime && keys_of compiler)" build_runtime
    from_source zlib libpng libjpeg freetype2 harfbuzz pixman-1 cairo sdl2 SDL2_ttf SDL2_image
    from_source libutf8proc fmt fribidi libunibreak qrcodegen
    headers_from_debian nlohmann-json3-dev nlohmann_json nlohmann
    headers_from_debian libcli11-dev CLI11 CLI
}
