if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

add_executable(c_client ${PROJECT_SOURCE_DIR}/examples/c_client/main.c)
target_link_libraries(c_client PRIVATE gasworks::c)
set_target_properties(c_client PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
gasworks_configure_target(c_client)

gasworks_test(c_abi LINK gasworks::c gasworks::client_websocket gasworks::test_server)
add_dependencies(c_abi_test c_client)
