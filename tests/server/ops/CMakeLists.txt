if(GASWORKS_BUILD_SERVER)
  gasworks_test(ops LINK gasworks::ops)
endif()
