if(TARGET gasworks::content)
  gasworks_test(world LINK gasworks::content)
endif()
