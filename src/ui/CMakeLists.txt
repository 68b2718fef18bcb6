pkg_check_modules(unibreak REQUIRED IMPORTED_TARGET GLOBAL libunibreak)
include(${PROJECT_SOURCE_DIR}/cmake/translations.cmake)

bastide_layer(ui USES rules record import ai art LIBRARIES fmt::fmt PkgConfig::unibreak PkgConfig::utf8proc
  FORBID SDL cairo nlohmann fstream filesystem thread chrono
  ONLY rules/state.hpp rules/turn.hpp rules/survey.hpp rules/setup.hpp rules/odds.hpp rules/spelling.hpp
    rules/one_for_each.hpp
  ORDER words kit app board forms expansions people progress setup help why table box advice
    puzzles review slides final games learn quiz classwork worksheet pupil marking handout study workbench authoring editor
    teach result menu front)
file(GLOB positions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/positions/*.bastide)
bastide_embed(bastide_ui positions ${positions})

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/lessons/*.lesson)
bastide_embed(bastide_ui lessons ${lessons})

bastide_translations(bastide_ui de fr)

# For links, and their QR codes.
file(GLOB dictionaries CONFIGURE_DEPENDS classwork/link_dictionaries/*.txt)
bastide_embed(bastide_ui link_dictionaries ${dictionaries})
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET GLOBAL zlib)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET GLOBAL qrcodegen)
target_link_libraries(bastide_ui PRIVATE PkgConfig::zlib PkgConfig::qrcodegen)
