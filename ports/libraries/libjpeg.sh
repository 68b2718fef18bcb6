# shellcheck shell=bash disable=SC2154,SC2034
version=2.1.5
tarball=libj/libjpeg-turbo/libjpeg-turbo_2.1.5.orig.tar.gz
sha256=254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c

# SDL2_image's own encoder takes any quality over 66 for 100, which would swell every PDF.
build() {
    defines JPEG_LIB_VERSION=62 LIBJPEG_TURBO_VERSION=$version BITS_IN_JSAMPLE=8 MEM_SRCDST_SUPPORTED >jconfig.h
    defines 'BUILD=""' 'PACKAGE_NAME="libjpeg-turbo"' "VERSION=\"$version\"" INLINE=inline THREAD_LOCAL= FALLTHROUGH= \
        SIZEOF_SIZE_T=__SIZEOF_SIZE_T__ >jconfigint.h
    sed 's/@COPYRIGHT_YEAR@/1991-2023/' jversion.h.in >jversion.h
    compile jpeg -Os -DNO_GETENV -DNO_PUTENV \
        jc{apimin,apistd,coefct,color,dctmgr,huff,init,mainct,marker,master,omapi,param,phuff,prepct,sample}.c \
        jd{apimin,apistd,atadst,atasrc,coefct,color,dctmgr,huff,input,mainct,marker,master,merge,phuff,postct,sample}.c \
        j{error,memmgr,memnobs,quant1,quant2,simd_none,utils}.c jfdct*.c jidct*.c
    headers jpeg jconfig.h jerror.h jmorecfg.h jpeglib.h
    describe jpeg -ljpeg
    licence LICENSE.md README.ijg
}
