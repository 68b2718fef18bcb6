# shellcheck shell=bash disable=SC2154,SC2034
version=9.1.0
tarball=f/fmtlib/fmtlib_9.1.0+ds1.orig.tar.gz
sha256=84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583

# Debian 12's version, so that what was compiled against Debian's headers links against this.
build() {
    compile fmt -std=c++17 -Iinclude src/format.cc
    headers . include/fmt
    describe . -lfmt
    cmake_package fmt fmt
    licence LICENSE.rst
}
