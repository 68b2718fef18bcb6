# shellcheck shell=bash disable=SC2154,SC2034
# Any Linux with glibc 2.36 or later. SDL loads the libraries of the display, the sound and the input method when it
# runs, and all the rest are static.

packages=(
    g++ nlohmann-json3-dev libcli11-dev
    zlib1g-dev libpng-dev libjpeg62-turbo-dev libbrotli-dev libfreetype-dev libexpat1-dev libfontconfig-dev
    libpixman-1-dev libcairo2-dev libutf8proc-dev libfribidi-dev libqrcodegen-dev
    libx11-dev libxext-dev libxcursor-dev libxi-dev libxfixes-dev libxrandr-dev libxss-dev
    libwayland-dev libxkbcommon-dev libdecor-0-dev libegl-dev libgl-dev libgles-dev
    libpulse-dev libasound2-dev libdbus-1-dev libibus-1.0-dev
)
cc=gcc
cxx=g++
ar=gcc-ar
flags=(-O2 -DNDEBUG -ffunction-sections -fdata-sections)

runtime_licences() { name=gcc debian_licence libstdc++-12-dev; }

# The arguments that link objects against this prefix, though they were compiled against Debian 12's own headers.
write_link_arguments() {
    printf '%s\n' -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--start-group "$prefix"/lib/*.a \
        -Wl,--end-group >"$out/link.rsp"
}

steps() {
    step compiler "$(package_versions g++-12 && declare -f runtime_licences)" runtime_licences
    from_debian zlib zlib1g-dev z
    from_debian libpng libpng-dev png16 zlib
    from_debian libjpeg libjpeg62-turbo-dev jpeg
    from_debian libbrotlidec libbrotli-dev "brotlidec brotlicommon"
    from_debian freetype2 libfreetype-dev freetype libpng zlib libbrotlidec
    from_debian expat libexpat1-dev expat
    from_debian fontconfig libfontconfig-dev fontconfig freetype2 expat
    from_debian pixman-1 libpixman-1-dev pixman-1
    from_debian cairo libcairo2-dev cairo pixman-1 fontconfig freetype2 libpng zlib
    from_debian libutf8proc libutf8proc-dev utf8proc
    from_debian fribidi libfribidi-dev fribidi
    from_debian qrcodegen libqrcodegen-dev qrcodegen
    # Debian has no static HarfBuzz, fmt or libunibreak, and its SDL2 and SDL2_image are linked to dozens of libraries.
    from_source harfbuzz sdl2 SDL2_ttf SDL2_image fmt libunibreak
    headers_from_debian nlohmann-json3-dev nlohmann_json nlohmann
    headers_from_debian libcli11-dev CLI11 CLI
    step link "$(echo "$prefix"/lib/*.a && declare -f write_link_arguments)" write_link_arguments
}
