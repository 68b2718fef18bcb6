# shellcheck shell=bash disable=SC2154,SC2034
version=1.18.4
tarball=c/cairo/cairo_1.18.4.orig.tar.xz
sha256=445ed8208a6e4823de1226a74ca319d3600e83f6369f99b14265006599c32ccb
needs=(pixman-1 freetype2 libpng zlib)

build() {
    local sources
    cd src || return
    defines CAIRO_FEATURES_H CAIRO_WIN32_STATIC_BUILD CAIRO_HAS_{IMAGE,PDF,RECORDING,MIME,OBSERVER}_SURFACE \
        CAIRO_HAS_{FT,USER}_FONT CAIRO_HAS_PNG_FUNCTIONS >cairo-features.h
    defines HAVE_{STDINT_H,UNISTD_H,UINT64_T,ZLIB,CXX11_ATOMIC_PRIMITIVES,FT_LOAD_NO_SVG} HAS_PIXMAN_GLYPHS \
        SIZEOF_{INT=4,LONG=__SIZEOF_LONG__,LONG_LONG=8,VOID_P=__SIZEOF_POINTER__} WARN_UNUSED_RESULT= >config.h
    if [[ $system == web ]]; then
        defines CAIRO_NO_MUTEX HAVE_{STRNDUP,LOCALTIME_R,GMTIME_R} >>config.h
    else
        # Windows's own mutexes are set up when the DLL loads, and so never in a static library.
        edit cairo-mutex-impl-private.h 's/^#elif defined\(_WIN32\)/#elif 0/'
        defines CAIRO_HAS_PTHREAD CAIRO_HAS_REAL_PTHREAD HAVE___UINT128_T >>config.h
    fi
    mapfile -t sources < <(sed -n "/^cairo_sources = /,/^]/s/.*'\(.*\)',/\1/p" meson.build)
    compile cairo -I. -DCAIRO_COMPILATION -D_GNU_SOURCE -fno-strict-aliasing "${sources[@]}" \
        cairo-{ft-font,pdf-surface,pdf-interchange,png}.c
    headers cairo cairo.h cairo-{deprecated,features,ft,pdf,version}.h
    describe cairo -lcairo
    needs=(cairo)
    for name in cairo-ft cairo-pdf; do write_pc "$version" "" ""; done
    name=cairo licence ../COPYING ../COPYING-MPL-1.1
}
