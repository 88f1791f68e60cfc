find_package(OpenSSL REQUIRED)

add_subdirectory(client)

gasworks_library(
  admin
  PUBLIC gasworks::lobby
  PRIVATE gasworks::admin_client gasworks::admin_grpc gasworks::content
          gasworks::store OpenSSL::Crypto)
