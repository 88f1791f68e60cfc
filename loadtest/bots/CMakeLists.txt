gasworks_library(bots PUBLIC gasworks::bot_report gasworks::client PRIVATE gasworks::nav gasworks::wire)
