if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

gasworks_test(store LINK gasworks::store gasworks::test_postgres LABELS network)
