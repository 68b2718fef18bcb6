# The rules and the record, for `find_package(Bastide)`.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Bastide)

# Bastide::Bastide is the one name that we promise. It brings the rules with it.
set_target_properties(bastide_record PROPERTIES EXPORT_NAME Bastide)
target_compile_features(bastide_record INTERFACE cxx_std_20)
install(TARGETS bastide_rules bastide_record EXPORT BastideTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/bastide TYPE INCLUDE)
install(EXPORT BastideTargets NAMESPACE Bastide:: DESTINATION ${config_folder})

write_basic_package_version_file(BastideConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES BastideConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/BastideConfigVersion.cmake DESTINATION ${config_folder})
