if(GASWORKS_BUILD_SERVER)
  gasworks_test(ops LINK gasworks::content gasworks::gateway gasworks::store)
endif()
