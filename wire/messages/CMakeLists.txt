gasworks_library(messages PUBLIC gasworks::sim)
