gasworks_library(sim_pack OBJECT PUBLIC gasworks::sim_geometry)
