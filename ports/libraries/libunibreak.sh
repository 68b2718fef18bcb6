# shellcheck shell=bash disable=SC2154,SC2034
version=6.1
tarball=libu/libunibreak/libunibreak_6.1.orig.tar.gz
sha256=890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41

build() {
    cd src || return
    compile unibreak {unibreak{base,def},linebreak{,data,def},eastasianwidthdef,emojidef,graphemebreak,wordbreak}.c
    headers unibreak {unibreak{base,def},linebreak{,def},eastasianwidthdef,graphemebreak,wordbreak}.h
    describe unibreak -lunibreak
    licence ../LICENCE
}
