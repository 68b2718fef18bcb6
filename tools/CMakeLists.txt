add_subdirectory(fit)
add_subdirectory(mine)
