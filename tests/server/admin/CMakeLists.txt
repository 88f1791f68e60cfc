if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

gasworks_test(admin LINK gasworks::admin gasworks::admin_client gasworks::test_server
              LABELS network)
