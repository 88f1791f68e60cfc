if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

gasworks_library(test_postgres PUBLIC gasworks::store)
