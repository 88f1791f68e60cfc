find_package(Boost 1.81 REQUIRED CONFIG)
find_package(glm REQUIRED CONFIG)

# The layers, lowest first. They are gathered into one archive, as the interfaces of pack/ have some
# of their defaults in rules/.
set(layers "")
foreach(layer IN ITEMS core geometry pack state rules builtins)
  add_subdirectory(${layer})
  list(APPEND layers $<BUILD_INTERFACE:gasworks::sim_${layer}>)
endforeach()

gasworks_library(sim PUBLIC ${layers} Boost::headers glm::glm)
if(NOT MSVC)
  # A studio's own steps must round as ours do, on client and server alike.
  target_compile_options(gasworks_sim INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)
endif()
