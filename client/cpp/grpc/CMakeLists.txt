find_package(Threads REQUIRED)

gasworks_library(client_grpc PRIVATE gRPC::grpc++ Threads::Threads)
