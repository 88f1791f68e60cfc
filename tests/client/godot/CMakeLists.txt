# These run what scripts/build-godot has built in the real engine, and are skipped without it.
if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

foreach(name IN ITEMS nodes export quick_start demo shipped)
  gasworks_python_test(godot_${name} ${name}_test.py)
endforeach()
