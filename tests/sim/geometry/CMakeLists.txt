find_package(Bullet REQUIRED MODULE)

gasworks_test(geometry LINK gasworks::test_levels ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
target_include_directories(geometry_test SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
if(TARGET gasworks::meshes)
  target_link_libraries(geometry_test PRIVATE gasworks::meshes)
  target_compile_definitions(geometry_test PRIVATE GASWORKS_HAS_MESHES)
endif()
