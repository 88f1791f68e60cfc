gasworks_test(
  properties
  LINK gasworks::content gasworks::wire
  LABELS properties
)
