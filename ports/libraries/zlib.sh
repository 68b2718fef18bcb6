# shellcheck shell=bash disable=SC2154,SC2034
version=1.3.1
tarball=z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
sha256=60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb

build() {
    compile z {adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
    headers zlib zlib.h zconf.h
    describe zlib -lz
    licence LICENSE
}
