gasworks_library(sim_geometry OBJECT PUBLIC gasworks::sim_core)
target_include_directories(gasworks_sim_geometry SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
set_source_files_properties(bounds_tree.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
