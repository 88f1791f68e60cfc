gasworks_library(wire PUBLIC gasworks::sim gasworks::proto)
