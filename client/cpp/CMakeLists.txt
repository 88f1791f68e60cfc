# gasworks::client is the SDK with no transport. Its public headers are those in this folder.
gasworks_library(client PRIVATE gasworks::wire)

add_subdirectory(grpc)
target_link_libraries(gasworks_client_grpc PUBLIC gasworks::client)

add_subdirectory(websocket)
target_link_libraries(gasworks_client_websocket PUBLIC gasworks::client)
