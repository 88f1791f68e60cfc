# A studio's own server: all of gasworks, with one more step, targeting kind and formula function.
cmake_minimum_required(VERSION 3.25)
project(StudioServer LANGUAGES C CXX)

find_package(Gasworks 0.1 REQUIRED)

add_executable(studio_server main.cpp dispel.cpp falloff.cpp weakest.cpp)
target_link_libraries(studio_server PRIVATE gasworks::cli)
