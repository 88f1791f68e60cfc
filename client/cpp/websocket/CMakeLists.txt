gasworks_library(client_websocket PUBLIC gasworks::client PRIVATE gasworks::client_net)
