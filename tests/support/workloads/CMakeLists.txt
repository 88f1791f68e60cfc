if(GASWORKS_BUILD_SERVER)
  gasworks_header_library(test_workloads gasworks::content)
endif()
