# shellcheck shell=bash disable=SC2154,SC2034
version=2.13.3
tarball=f/freetype/freetype_2.13.3+dfsg.orig.tar.xz
sha256=686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de
if [[ $system != web ]]; then needs=(libpng); fi

build() {
    local options=include/freetype/config/ftoption.h
    edit $options '/^#define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|MAC_FONTS|INCREMENTAL|SVG|ADOBE_GLYPH_LIST)$/d' \
        '/^#define TT_CONFIG_OPTION_BDF$/d'
    if [[ $system != web ]]; then edit $options 's|^/\* (#define FT_CONFIG_OPTION_USE_PNG) \*/|\1|'; fi
    edit include/freetype/config/ftmodule.h \
        '/^FT_USE_MODULE/{/ (autofit|tt|cff|psaux|psnames|pshinter|sfnt|ft_smooth|ft_raster1)_/!d}'
    compile freetype -Iinclude -DFT2_BUILD_LIBRARY \
        src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,synth,system,type1}.c \
        src/{autofit/autofit,truetype/truetype,cff/cff,psaux/psaux,psnames/psnames,pshinter/pshinter}.c \
        src/{sfnt/sfnt,smooth/smooth,raster/raster}.c
    rm -r include/freetype/internal
    headers freetype2 include/freetype include/ft2build.h
    describe freetype2 -lfreetype
    licence LICENSE.TXT docs/FTL.TXT
}
