gasworks_test(meshes LINK gasworks::meshes)
