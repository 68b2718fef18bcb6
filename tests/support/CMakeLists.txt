# Optimised a little even in debug builds, since it follows every move of several hundred games.
add_library(bastide_test_support STATIC)
bastide_sources(bastide_test_support)
target_include_directories(bastide_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bastide_test_support PUBLIC bastide_record)
target_compile_options(bastide_test_support PRIVATE -O1)
