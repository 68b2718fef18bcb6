# shellcheck shell=bash disable=SC2154,SC2034
version=1.8.0
tarball=q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz
sha256=2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60

build() {
    compile qrcodegen c/qrcodegen.c
    headers qrcodegen c/qrcodegen.h
    describe qrcodegen -lqrcodegen
    sed -n '/^License$/,$p' Readme.markdown >LICENSE
    licence LICENSE
}
