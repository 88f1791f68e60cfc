gasworks_library(model)
