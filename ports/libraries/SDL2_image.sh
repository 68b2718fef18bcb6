# shellcheck shell=bash disable=SC2154,SC2034
version=2.8.8
tarball=libs/libsdl2-image/libsdl2-image_2.8.8+dfsg.orig.tar.gz
sha256=3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759
needs=(sdl2 libpng libjpeg)

# The game only saves, but SDL2_image uses libpng and libjpeg, and IMG_Init succeeds, only if it can load too.
build() {
    compile SDL2_image -Os -Iinclude -DLOAD_PNG -DLOAD_JPG src/IMG.c \
        src/IMG_{avif,bmp,gif,jpg,jxl,lbm,pcx,png,pnm,qoi,svg,tga,tif,webp,xcf,xpm,xv}.c
    headers SDL2 include/SDL_image.h
    describe SDL2 -lSDL2_image
    licence LICENSE.txt
}
