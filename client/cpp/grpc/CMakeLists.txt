find_package(Threads REQUIRED)

gasworks_library(client_grpc PUBLIC gasworks::client PRIVATE gasworks::client_net Threads::Threads)
