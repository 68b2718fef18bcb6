# shellcheck shell=bash disable=SC2154,SC2034
version=0.44.0
tarball=p/pixman/pixman_0.44.0.orig.tar.gz
sha256=89a4c1e1e45e0b23dffe708202cb2eaffde0fe3727d7692b2e1739fec78a7dac

build() {
    local major minor micro options=(-DTLS=__thread)
    IFS=. read -r major minor micro <<<"$version"
    cd pixman || return
    sed "s/@PIXMAN_VERSION_MAJOR@/$major/g; s/@PIXMAN_VERSION_MINOR@/$minor/g; s/@PIXMAN_VERSION_MICRO@/$micro/g" \
        pixman-version.h.in >pixman-version.h
    defines PACKAGE=pixman USE_SSE2 HAVE_BUILTIN_CLZ HAVE_GCC_VECTOR_EXTENSIONS SIZEOF_LONG=__SIZEOF_LONG__ \
        TOOLCHAIN_SUPPORTS_ATTRIBUTE_CONSTRUCTOR >pixman-config.h
    if [[ $system == web ]]; then options=(-DPIXMAN_NO_TLS -msse2); fi
    # Every x86-64 has SSE2, and Emscripten turns it into WebAssembly's SIMD, where there is no processor to ask.
    cat >pixman-x86.c <<'END'
#include "pixman-config.h"
#include "pixman-private.h"
pixman_implementation_t* _pixman_x86_get_implementations(pixman_implementation_t* slower) {
    return _pixman_disabled("sse2") ? slower : _pixman_implementation_create_sse2(slower);
}
END
    compile pixman-1 -I. -DHAVE_CONFIG_H -fno-strict-aliasing "${options[@]}" pixman.c \
        pixman-{sse2,x86,arm,mips,ppc,riscv,noop,general,implementation,utils,matrix,filter,glyph,trap}.c \
        pixman-{image,bits-image,solid-fill,{conical,linear,radial}-gradient,gradient-walker,region16,region32}.c \
        pixman-{fast-path,{access,edge}{,-accessors},combine32,combine-float}.c
    headers pixman-1 pixman.h pixman-version.h
    describe pixman-1 -lpixman-1
    licence ../COPYING
}
