gasworks_library(match PUBLIC gasworks::model gasworks::proto PRIVATE gasworks::wire)
