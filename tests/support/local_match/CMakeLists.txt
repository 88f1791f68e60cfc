if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

gasworks_library(
  test_local_match
  PUBLIC gasworks::client gasworks::match gasworks::wire
  PRIVATE gasworks::content)
