find_package(Boost 1.81 REQUIRED CONFIG)

gasworks_library(model PRIVATE Boost::headers)
