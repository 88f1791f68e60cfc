gasworks_test(
  properties
  LINK gasworks::content gasworks::match gasworks::wire
  LABELS properties
)
