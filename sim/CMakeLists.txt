find_package(Boost 1.81 REQUIRED CONFIG)
find_package(glm REQUIRED CONFIG)

gasworks_library(sim PUBLIC Boost::headers glm::glm)
