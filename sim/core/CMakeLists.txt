gasworks_library(sim_core OBJECT PUBLIC Boost::headers glm::glm)
