gasworks_library(
  host
  PUBLIC gasworks::admin gasworks::gateway gasworks::replay gasworks::store
  PRIVATE gasworks::content gasworks::playground)
