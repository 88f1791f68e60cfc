if(TARGET gasworks::content)
  gasworks_test(targeting LINK gasworks::content gasworks::sim LABELS properties)
endif()
