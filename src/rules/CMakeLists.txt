bastide_layer(rules HOT FORBID SDL cairo fmt nlohmann iostream fstream chrono random thread)
bastide_embed(bastide_rules tiles ${PROJECT_SOURCE_DIR}/assets/tiles.txt)
# The tile list is read while compiling, which takes more steps than clang allows unasked.
target_compile_options(bastide_rules PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fconstexpr-steps=100000000>)
