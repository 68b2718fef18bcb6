# shellcheck shell=bash disable=SC2154,SC2034
version=1.6.48
tarball=libp/libpng1.6/libpng1.6_1.6.48.orig.tar.gz
sha256=b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0
needs=(zlib)

build() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    compile png16 -Os png{,error,get,mem,pread,read,rio,rtran,rutil,set,trans,wio,write,wtran,wutil}.c
    headers libpng16 png.h pngconf.h pnglibconf.h
    describe libpng16 -lpng16
    licence LICENSE
}
