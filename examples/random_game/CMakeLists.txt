# A project of its own, built against an installed Bastide: docs/installing.md has the commands.
cmake_minimum_required(VERSION 3.25)
project(RandomGame LANGUAGES CXX)

find_package(Bastide 1.0 REQUIRED)
add_executable(random_game random_game.cpp)
target_link_libraries(random_game PRIVATE Bastide::Bastide)
