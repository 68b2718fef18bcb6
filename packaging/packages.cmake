# CPack: a Debian package for each component.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME bastide)
set(CPACK_PACKAGE_VENDOR "The Bastide authors")
# Debian insists on an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <bastide@example.invalid>")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")  # Each package's is the first line of its description.
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Whatever the umask of the person who makes the packages.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_BASTIDE_RELEASE_DATE ${release_date})

set(CPACK_DEBIAN_GAME_PACKAGE_NAME bastide)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION education)  # In "games", it would be off the path of some users, in /usr/games.
set(CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS ON)
# The first two show the dialogs for files, and the fonts are for names in other scripts.
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS "zenity | kdialog, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_GAME_DESCRIPTION "\
desktop Carcassonne that explains every point
Bastide is the tile-laying game for one to six players round one computer, any
of whom the computer can play. It has lessons, puzzles and a quiz. A teacher can
make lessons, and present them, print them or hand them out.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libbastide-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libfmt-dev, libutf8proc-dev, pkgconf | pkg-config")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "\
rules of Carcassonne as a C++ library
Bastide's rules and game records as a static C++20 library, with its headers
and its CMake package. It needs no display, and the game does not need it.")

include(CPack)
