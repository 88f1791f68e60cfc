gasworks_library(
  scenario
  PUBLIC gasworks::content
  PRIVATE gasworks::client gasworks::match gasworks::wire)
