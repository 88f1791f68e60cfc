if(GASWORKS_BUILD_SERVER)
  gasworks_library(test_match PUBLIC gasworks::content gasworks::match gasworks::wire PRIVATE gasworks::store)
endif()
