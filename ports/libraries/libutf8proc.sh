# shellcheck shell=bash disable=SC2154,SC2034
version=2.9.0
tarball=u/utf8proc/utf8proc_2.9.0.orig.tar.gz
sha256=18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1

build() {
    compile utf8proc -DUTF8PROC_STATIC utf8proc.c
    headers utf8proc utf8proc.h
    describe utf8proc -lutf8proc -DUTF8PROC_STATIC
    licence LICENSE.md
}
