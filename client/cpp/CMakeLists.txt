# gasworks::client is the SDK with no transport. Its public headers are those in this folder.
gasworks_library(client PRIVATE gasworks::wire)

add_subdirectory(net)
add_subdirectory(grpc)
add_subdirectory(websocket)
