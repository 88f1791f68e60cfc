gasworks_library(sim_geometry OBJECT PUBLIC gasworks::sim_core)
