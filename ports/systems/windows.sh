# shellcheck shell=bash disable=SC2154,SC2034
# Windows on x86-64, by MinGW-w64. The program needs no DLL but those of Windows.

compiler_packages=(g++-mingw-w64-x86-64-posix mingw-w64-x86-64-dev)
packages=("${compiler_packages[@]}" nlohmann-json3-dev libcli11-dev)
cc=x86_64-w64-mingw32-gcc-posix
cxx=x86_64-w64-mingw32-g++-posix
ar=x86_64-w64-mingw32-ar
flags=(-O2 -DNDEBUG)

runtime_licences() {
    name=gcc debian_licence gcc-mingw-w64-base
    name=mingw-w64 debian_licence mingw-w64-common
}

steps() {
    step compiler "$(package_versions "${compiler_packages[@]}" && declare -f runtime_licences)" runtime_licences
    from_source zlib libpng libjpeg freetype2 harfbuzz pixman-1 cairo sdl2 SDL2_ttf SDL2_image
    from_source libutf8proc fmt fribidi libunibreak qrcodegen
    headers_from_debian nlohmann-json3-dev nlohmann_json nlohmann
    headers_from_debian libcli11-dev CLI11 CLI
}
