if(GASWORKS_BUILD_SERVER)
  gasworks_header_library(test_admin gasworks::admin_client gasworks::test_server)
endif()
