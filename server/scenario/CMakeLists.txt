gasworks_library(
  scenario
  PUBLIC gasworks::content
  PRIVATE gasworks::wire)
