# shellcheck shell=bash disable=SC2154,SC2034
version=2.24.0
tarball=libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz
sha256=13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8
needs=(sdl2 harfbuzz freetype2)

build() {
    compile SDL2_ttf -DTTF_USE_HARFBUZZ=1 SDL_ttf.c
    headers SDL2 SDL_ttf.h
    describe SDL2 -lSDL2_ttf
    licence LICENSE.txt
}
