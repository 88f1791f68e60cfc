add_executable(gasworks_example_client main.cpp)
target_link_libraries(gasworks_example_client PRIVATE gasworks::client_grpc)
set_target_properties(gasworks_example_client PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                         ${PROJECT_BINARY_DIR})
gasworks_configure_target(gasworks_example_client)
