if(TARGET gasworks::content)
  gasworks_test(builtins LINK gasworks::content)
endif()
