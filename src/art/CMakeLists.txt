bastide_layer(art HOT USES rules FORBID SDL iostream fstream chrono random)
# draw.hpp takes a cairo context.
target_link_libraries(bastide_art PUBLIC PkgConfig::cairo)
