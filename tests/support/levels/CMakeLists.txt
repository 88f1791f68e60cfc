gasworks_header_library(test_levels gasworks::sim)
