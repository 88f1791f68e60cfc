gasworks_library(test_postgres PUBLIC gasworks::store)
