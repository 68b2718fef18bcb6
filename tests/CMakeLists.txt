find_package(Catch2 2 REQUIRED)

add_library(bastide_test_main STATIC main.cpp)
target_link_libraries(bastide_test_main PUBLIC Catch2::Catch2)
# Optimising the tests themselves would take far longer than it saves in running them.
target_compile_options(bastide_test_main PUBLIC $<$<CONFIG:Release>:-O0>)
target_include_directories(bastide_test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(bastide_test_main INTERFACE BASTIDE_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=")
  target_compile_definitions(bastide_test_main INTERFACE BASTIDE_SANITIZED)
endif()

# bastide_tests(NAME library...) makes the program and the test NAME_tests from the current folder.
function(bastide_tests name)
  add_executable(${name}_tests)
  bastide_sources(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE bastide_test_main ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
