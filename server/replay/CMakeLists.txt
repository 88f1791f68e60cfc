find_package(Threads REQUIRED)

gasworks_library(
  replay
  PUBLIC gasworks::content gasworks::match
  PRIVATE gasworks::replay_proto gasworks::wire Threads::Threads)
