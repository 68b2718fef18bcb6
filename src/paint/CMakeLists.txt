include(${PROJECT_SOURCE_DIR}/cmake/fonts.cmake)

# cairo and SDL2_ttf are built on the first three, so they are installed wherever those are.
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET GLOBAL pixman-1)
pkg_check_modules(freetype REQUIRED IMPORTED_TARGET GLOBAL freetype2)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET GLOBAL harfbuzz)
pkg_check_modules(fribidi REQUIRED IMPORTED_TARGET GLOBAL fribidi)

bastide_layer(paint HOT USES rules jobs art ui LIBRARIES
  PkgConfig::cairo PkgConfig::freetype PkgConfig::fribidi PkgConfig::harfbuzz PkgConfig::pixman PkgConfig::sdl
  PkgConfig::utf8proc fmt::fmt)
if(NOT EMSCRIPTEN AND NOT WIN32)
  pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET GLOBAL fontconfig)
  target_link_libraries(bastide_paint PRIVATE PkgConfig::fontconfig)
endif()

string(JOIN , letters
  20-2AF 2BB-2BC 300-36F 1E00-1EFF  # Latin, with its extensions and accents
  370-3FF 400-52F                       # Greek and Cyrillic
  2000-206F 20AC 2122 2190-2193 2212 FFFD)  # Punctuation and signs
bastide_font(bastide_paint serif EBGaramond12-Regular.otf fonts-ebgaramond --unicodes=${letters})
bastide_font(bastide_paint italic EBGaramond12-Italic.otf fonts-ebgaramond --unicodes=${letters})
# FreeType hints a TrueType font lightly by itself, and would not read the font's own hints.
bastide_font(bastide_paint sans NotoSans-Regular.ttf fonts-noto-core --unicodes=${letters} --no-hinting)
bastide_font(bastide_paint bold NotoSans-Bold.ttf fonts-noto-core --unicodes=${letters} --no-hinting)
# To hint the digits, it measures the letters.
bastide_font(bastide_paint serif_digits NotoSerif-Regular.ttf fonts-noto-core --unicodes=20-7E --no-hinting)
bastide_font(bastide_paint italic_digits NotoSerif-Italic.ttf fonts-noto-core --unicodes=20-7E --no-hinting)
# Noto Sans keeps its minus sign in its files for other scripts.
bastide_font(bastide_paint sans_minus NotoSansDevanagari-Regular.ttf fonts-noto-core --unicodes=2212 --no-hinting)
bastide_font(bastide_paint bold_minus NotoSansDevanagari-Bold.ttf fonts-noto-core --unicodes=2212 --no-hinting)
