gasworks_library(admin_client PUBLIC gasworks::admin_proto PRIVATE gasworks::store gRPC::grpc++)
