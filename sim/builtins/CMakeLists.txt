gasworks_library(sim_builtins OBJECT PUBLIC gasworks::sim_rules)

# A built-in is registered by being here. steps/NAME.cpp defines register_NAME_step,
# targeting/NAME.cpp register_NAME_targeting, and functions/NAME.cpp register_NAME_functions.
set(folders functions steps targeting)
set(suffixes functions step targeting)
set(declarations "")
set(calls "")
foreach(folder suffix IN ZIP_LISTS folders suffixes)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    string(APPEND declarations "void register_${name}_${suffix}(Registry& registry);\n")
    string(APPEND calls "  register_${name}_${suffix}(registry);\n")
  endforeach()
endforeach()
configure_file(builtin_registry.cpp.in builtin_registry.cpp @ONLY)
target_sources(gasworks_sim_builtins PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/builtin_registry.cpp)
