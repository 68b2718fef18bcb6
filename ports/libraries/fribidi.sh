# shellcheck shell=bash disable=SC2154,SC2034
version=1.0.16
tarball=f/fribidi/fribidi_1.0.16.orig.tar.xz
sha256=1b1cde5b235d40479e91be2f0e88a309e3214c8ab470ec8a2744d82a5a9ea05c

build() {
    local major minor micro
    IFS=. read -r major minor micro <<<"$version"
    defines FRIBIDI{,_NAME}='"fribidi"' "FRIBIDI_VERSION=\"$version\"" FRIBIDI_INTERFACE_VERSION{=4,_STRING='"4"'} \
        FRIBIDI_{MAJOR_VERSION="$major",MINOR_VERSION="$minor",MICRO_VERSION="$micro",SIZEOF_INT=4} \
        >lib/fribidi-config.h
    compile fribidi -Ilib -DFRIBIDI_LIB_STATIC -DSTDC_HEADERS -DHAVE_{STDLIB_H,STRING_H,STRINGS_H,STRINGIZE} lib/*.c
    headers fribidi lib/fribidi*.h
    describe fribidi -lfribidi -DFRIBIDI_LIB_STATIC
    licence AUTHORS COPYING
}
