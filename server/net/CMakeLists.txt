find_package(absl REQUIRED CONFIG)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(cpp-jwt REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED CONFIG)
find_package(OpenSSL REQUIRED)

gasworks_proto_library(health_proto PACKAGE grpc/health/v1 FILES health LINK protobuf::libprotobuf)
gasworks_proto_library(health_grpc PACKAGE grpc/health/v1 SERVICES FILES health
                       LINK gasworks::health_proto gRPC::grpc++)

gasworks_library(
  net
  PUBLIC gasworks::lobby gasworks::ops
  PRIVATE gasworks::health_grpc gasworks::proto_grpc absl::synchronization Boost::headers
          gRPC::grpc++_reflection
          nlohmann_json::nlohmann_json OpenSSL::SSL cpp-jwt::cpp-jwt)
# Each of these has a heavy library to itself.
set_source_files_properties(token.cpp web/web_listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
