# shellcheck shell=bash disable=SC2154,SC2034
version=10.2.0
tarball=h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz
sha256=620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227
needs=(freetype2)

# It only shapes: FreeType draws the glyphs.
build() {
    local options=(-DHB_NO_{AAT,BITMAP,BUFFER_MESSAGE,BUFFER_SERIALIZE,BUFFER_VERIFY,CFF,COLOR,DRAW,MATH,META,PAINT,STYLE})
    case $system in
        web) options+=(-DHB_NO_MT -sSUPPORT_LONGJMP=0) ;; # Otherwise emcc refuses -fno-exceptions.
        linux) options+=(-DHAVE_{PTHREAD,MMAP,SYS_MMAN_H,UNISTD_H}) ;;
    esac
    compile harfbuzz -Os -std=c++17 -fno-exceptions -fno-rtti -fno-threadsafe-statics "${options[@]}" \
        -DHAVE_{FREETYPE,FT_GET_VAR_BLEND_COORDINATES,FT_DONE_MM_VAR,FT_GET_TRANSFORM} src/harfbuzz.cc
    headers harfbuzz src/hb.h src/hb-*.h
    describe harfbuzz -lharfbuzz
    licence COPYING src/ms-use/COPYING
}
