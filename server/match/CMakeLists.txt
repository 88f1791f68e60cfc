gasworks_library(match PUBLIC gasworks::proto PRIVATE gasworks::wire)
