gasworks_library(sim_state OBJECT PUBLIC gasworks::sim_pack)
