find_package(Threads REQUIRED)

gasworks_library(client_grpc PRIVATE gRPC::grpc++ Threads::Threads)
if(GASWORKS_SANITIZE STREQUAL "thread")
  target_compile_definitions(gasworks_client_grpc PRIVATE GASWORKS_TELL_TSAN_OF_GRPC_QUEUE)
endif()
