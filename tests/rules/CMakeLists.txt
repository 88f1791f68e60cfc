gasworks_test(scenarios LINK gasworks::scenario LABELS properties)
