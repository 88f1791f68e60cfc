if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

gasworks_test(admin LINK gasworks::admin gasworks::test_admin
              LABELS network)
