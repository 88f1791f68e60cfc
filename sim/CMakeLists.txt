find_package(Boost 1.81 REQUIRED CONFIG)
find_package(glm REQUIRED CONFIG)

gasworks_library(sim PUBLIC Boost::headers glm::glm)
if(NOT MSVC)
  # A studio's own steps must round as ours do, on client and server alike.
  target_compile_options(gasworks_sim INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)
endif()

# Bullet's own package file exports no targets and gives relative paths, so this is CMake's module.
find_package(Bullet REQUIRED MODULE)
target_include_directories(gasworks_sim SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(gasworks_sim PRIVATE ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
set_source_files_properties(world/geometry/bounds_tree.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
