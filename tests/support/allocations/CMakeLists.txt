# Linking this replaces the program's operator new.
gasworks_library(test_allocations)
