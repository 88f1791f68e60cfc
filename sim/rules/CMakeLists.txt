gasworks_library(sim_rules OBJECT PUBLIC gasworks::sim_state)
