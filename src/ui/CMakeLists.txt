find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS locale GLOBAL)
include(${PROJECT_SOURCE_DIR}/cmake/translations.cmake)

bastide_layer(ui USES rules record ai art LIBRARIES fmt::fmt Boost::locale
  FORBID SDL cairo nlohmann fstream filesystem thread chrono)
file(GLOB positions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/positions/*.bastide)
bastide_embed(bastide_ui positions ${positions})

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/lessons/*.lesson)
bastide_embed(bastide_ui lessons ${lessons})

bastide_translations(bastide_ui de fr)
