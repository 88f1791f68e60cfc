# What the SDK's two transports and the bots have in common.
gasworks_library(client_net PUBLIC gasworks::client gasworks::net_client)
