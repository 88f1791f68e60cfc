if(GASWORKS_BUILD_SERVER)
  gasworks_test(model LINK gasworks::content gasworks::gateway gasworks::store)
endif()
