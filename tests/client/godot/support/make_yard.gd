extends SceneTree
## Saves res://yard.tscn: a closed court with every kind of collision in it, about a spawn point.

var _level := GasworksLevel.new()
var _slot := 0


func _initialize() -> void:
	_level.name = "Yard"
	_level.pack_folder = "../pack"
	_level.collision_mask = 1
	_level.extra_yaml = "routes:\n  Rounds: [Gate, [0, 300, 0]]"
	_add_court()
	_add_shapes()
	_add_csg()
	_add_grid_map()
	_add_what_is_left_out()
	_add_markers()
	for node in _level.find_children("*", "", true, false):
		node.owner = _level
	var scene := PackedScene.new()
	scene.pack(_level)
	_level.free()
	quit(ResourceSaver.save(scene, "res://yard.tscn"))


func _add_court() -> void:
	_add_body(WorldBoundaryShape3D.new(), Transform3D.IDENTITY)
	_add_body(_box(Vector3(40, 1, 40)), Transform3D(Basis.IDENTITY, Vector3(0, 12, 0)))
	for side in 4:
		var wall := Transform3D(Basis.IDENTITY, Vector3(0, 6, -16))
		_add_body(_box(Vector3(40, 12, 1)), wall.rotated(Vector3.UP, side * PI / 2))


func _add_shapes() -> void:
	var tilt := Basis.from_euler(Vector3(0.3, 0.7, 0.2))
	_add_body(_box(Vector3(1, 2, 3)), _next_place(tilt))
	_add_body(_box(Vector3(1, 1, 0.5)), _next_place(tilt.scaled(Vector3.ONE * 2)))
	var sphere := SphereShape3D.new()
	sphere.radius = 1.2
	_add_body(sphere, _next_place())
	var capsule := CapsuleShape3D.new()
	capsule.radius = 0.7
	capsule.height = 3
	_add_body(capsule, _next_place(tilt))
	var cylinder := CylinderShape3D.new()
	cylinder.radius = 0.9
	_add_body(cylinder, _next_place(tilt.inverse()))

	seed(7)
	var cloud := PackedVector3Array()
	for i in 60:
		cloud.append(Vector3(randf_range(-1, 1), randf_range(-1.4, 1.4), randf_range(-1, 1)))
	var convex := ConvexPolygonShape3D.new()
	convex.points = cloud
	_add_body(convex, _next_place(tilt))
	# A cylinder's corners lie in common planes, and many are given twice.
	var drum := ConvexPolygonShape3D.new()
	drum.points = CylinderMesh.new().get_faces()
	_add_body(drum, _next_place(Basis.from_scale(Vector3.ONE * 1.4)))
	_add_body(TorusMesh.new().create_trimesh_shape(), _next_place(tilt.scaled(Vector3.ONE * 1.3)))

	# Its rim is on the floor, as Godot lets rays through it from below and the server does not.
	var hills := HeightMapShape3D.new()
	hills.map_width = 5
	hills.map_depth = 4
	hills.map_data = [0, 0, 0, 0, 0, 0, 0.2, 1.4, 0.5, 0, 0, 0.9, 0.1, 1.1, 0, 0, 0, 0, 0, 0]
	_add_body(hills, _next_place().translated(Vector3.DOWN * 1.5))

	var outline := CollisionPolygon3D.new()
	outline.polygon = [
		Vector2(-1, -1),
		Vector2(1, -1),
		Vector2(1, 1),
		Vector2(0, -0.2),
		Vector2(-1, 1.5),
	]
	var body := StaticBody3D.new()
	body.transform = _next_place(tilt)
	body.add_child(outline)
	_level.add_child(body)


func _add_csg() -> void:
	var wall := CSGBox3D.new()
	wall.size = Vector3(2.5, 3, 2)
	wall.use_collision = true
	wall.transform = _next_place(Basis(Vector3.UP, 0.4))
	var hole := CSGCylinder3D.new()
	hole.operation = CSGShape3D.OPERATION_SUBTRACTION
	hole.radius = 0.8
	hole.height = 5
	hole.rotation.x = PI / 2
	wall.add_child(hole)
	_level.add_child(wall)


func _add_grid_map() -> void:
	var ramp := ConvexPolygonShape3D.new()
	ramp.points = PrismMesh.new().get_faces()
	var library := MeshLibrary.new()
	library.create_item(0)
	var offset := Transform3D(Basis.IDENTITY, Vector3(0, 0.2, 0.1))
	library.set_item_shapes(0, [_box(Vector3(1, 0.5, 0.8)), offset])
	library.create_item(1)
	library.set_item_shapes(1, [ramp, Transform3D.IDENTITY])
	var grid := GridMap.new()
	grid.mesh_library = library
	grid.cell_size = Vector3(1, 1.2, 1)
	grid.position = _next_place().origin
	var quarter_turn := grid.get_orthogonal_index_from_basis(Basis(Vector3.RIGHT, PI / 2))
	grid.set_cell_item(Vector3i(0, 0, 0), 0)
	grid.set_cell_item(Vector3i(-1, -1, 0), 0, quarter_turn)
	grid.set_cell_item(Vector3i(0, -1, -1), 1, quarter_turn)
	_level.add_child(grid)


# The test's rays pass through all of these too.
func _add_what_is_left_out() -> void:
	var near := Transform3D(Basis.IDENTITY, Vector3(0, 1.5, -3))
	_add_body(_box(Vector3.ONE), near).collision_layer = 2
	var switched_off := _add_body(_box(Vector3.ONE), near.rotated(Vector3.UP, 2))
	(switched_off.get_child(0) as CollisionShape3D).disabled = true
	var decoration := CSGSphere3D.new()
	decoration.transform = near.rotated(Vector3.UP, 4)
	_level.add_child(decoration)


func _add_markers() -> void:
	var spawn := GasworksSpawn.new()
	spawn.position = Vector3(0.5, 0, -0.25)
	spawn.rotation.y = PI / 6
	spawn.team = 1
	_level.add_child(spawn)
	var guard := GasworksSpawn.new()
	guard.server_pawn = &"Dummy"
	guard.position = Vector3(14, 0, 13)
	guard.pawn_height = 1
	_level.add_child(guard)
	var gate := GasworksPlace.new()
	gate.name = "Gate"
	gate.position = Vector3(1, 0, -2)
	_level.add_child(gate)


func _next_place(basis := Basis.IDENTITY) -> Transform3D:
	_slot += 1
	return Transform3D(basis, Vector3(0, 1.5, -8).rotated(Vector3.UP, _slot * TAU / 12))


func _box(size: Vector3) -> BoxShape3D:
	var box := BoxShape3D.new()
	box.size = size
	return box


# The place is shared between a parent, the body and its shape.
func _add_body(shape: Shape3D, place: Transform3D) -> StaticBody3D:
	var parent := Node3D.new()
	parent.position = Vector3(1, 2, 3)
	var body := StaticBody3D.new()
	body.position = place.origin - parent.position
	var collision := CollisionShape3D.new()
	collision.shape = shape
	collision.basis = place.basis
	body.add_child(collision)
	parent.add_child(body)
	_level.add_child(parent)
	return body
