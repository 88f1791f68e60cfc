gasworks_library(match PUBLIC gasworks::messages gasworks::model PRIVATE gasworks::wire)
