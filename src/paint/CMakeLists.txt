# cairo and SDL2_ttf are built on these two, so they are installed wherever those are.
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET GLOBAL pixman-1)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET GLOBAL harfbuzz)

bastide_layer(paint HOT USES rules jobs art ui LIBRARIES
  PkgConfig::cairo PkgConfig::fontconfig PkgConfig::harfbuzz PkgConfig::pixman PkgConfig::sdl PkgConfig::utf8proc
  Threads::Threads fmt::fmt)
