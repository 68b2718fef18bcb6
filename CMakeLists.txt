cmake_minimum_required(VERSION 3.25)
project(Bastide VERSION 1.0.0 DESCRIPTION "A desktop Carcassonne that explains every point" LANGUAGES CXX)
set(release_date 2026-12-25)

option(BASTIDE_LIBRARY_ONLY "Build only the rules and the record, which need no SDL, cairo or fonts" OFF)
include(CMakeDependentOption)
cmake_dependent_option(BUILD_TESTING "Build the tests, which need Catch2 2, Python, Xvfb and xdotool" OFF
  "NOT BASTIDE_LIBRARY_ONLY" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Unoptimised, the game is too slow to play" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(CMAKE_INSTALL_DOCDIR share/doc/bastide CACHE PATH "Where the manual goes")
include(GNUInstallDirs)
include(cmake/layers.cmake)
include(cmake/embed.cmake)

# In order: a layer may include only those before it.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
add_subdirectory(src/rules)
add_subdirectory(src/record)

if(NOT BASTIDE_LIBRARY_ONLY)
  find_package(Threads REQUIRED)
  find_package(CLI11 REQUIRED)
  pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
  pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf)
  foreach(layer jobs ai art ui paint shell cli)
    add_subdirectory(src/${layer})
  endforeach()
  add_subdirectory(tools)
endif()

add_subdirectory(packaging)

enable_testing()
if(BUILD_TESTING)
  include(cmake/python_tests.cmake)
  add_subdirectory(tests)
  option(BASTIDE_FUZZ "Build the libFuzzer targets, as the sanitize preset does" OFF)
  if(BASTIDE_FUZZ)
    add_subdirectory(fuzz)
  endif()
endif()
