find_package(Boost 1.81 REQUIRED CONFIG)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)

gasworks_library(client_websocket PRIVATE Boost::headers OpenSSL::SSL Threads::Threads)
