# `find_package(Bastide)` gives the target Bastide::Bastide: the rules and the record, with no window.
# The library is static, so whoever links it links these too.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(utf8proc QUIET IMPORTED_TARGET libutf8proc)
if(NOT utf8proc_FOUND)
  set(Bastide_FOUND FALSE)
  set(Bastide_NOT_FOUND_MESSAGE "Bastide needs utf8proc, which Debian has in libutf8proc-dev.")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/BastideTargets.cmake")
