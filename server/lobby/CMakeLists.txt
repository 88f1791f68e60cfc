gasworks_library(
  lobby
  PUBLIC gasworks::match gasworks::ops
  PRIVATE gasworks::proto gasworks::sim gasworks::store)
