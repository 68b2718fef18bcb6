cmake_minimum_required(VERSION 3.25)
project(Bastide VERSION 1.0.0 DESCRIPTION "A desktop Carcassonne that explains every point" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

include(cmake/layers.cmake)
include(cmake/embed.cmake)

# In order: a layer may include only those before it.
foreach(layer rules record ai art ui paint shell cli)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${layer}/CMakeLists.txt)
    add_subdirectory(src/${layer})
  endif()
endforeach()

add_subdirectory(tools)

include(CTest)
if(BUILD_TESTING)
  include(cmake/python_tests.cmake)
  add_subdirectory(tests)
endif()
