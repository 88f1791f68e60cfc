gasworks_library(
  scenario
  PUBLIC gasworks::client gasworks::content
  PRIVATE gasworks::match gasworks::wire)
