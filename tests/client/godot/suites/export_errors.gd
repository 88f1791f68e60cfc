extends "../support/suite.gd"

var _folder := DirAccess.create_temp("pack")
var _level := GasworksLevel.new()


func _ready() -> void:
	_level.name = "Pit"
	_level.pack_folder = _folder.get_current_dir()
	add_child(_level)


func test_an_empty_scene_is_refused() -> void:
	_refused(["Pit: nothing under it collides. Add a StaticBody3D, or set use_collision."])


func test_every_faulty_node_is_named() -> void:
	_add("Fine", BoxShape3D.new())
	_add("Bare", null)
	_add("Sky", WorldBoundaryShape3D.new(), Vector3.UP)
	_add("Far", SphereShape3D.new(), Vector3(0, -2600, 0))
	_add("Ray", SeparationRayShape3D.new())
	var flat := ConvexPolygonShape3D.new()
	flat.points = PlaneMesh.new().get_faces()
	_add("Sheet", flat)
	var film := BoxShape3D.new()
	film.size.y = 0
	_add("Film", film)
	for place_name: String in ["Gate", "gate"]:
		var place := GasworksPlace.new()
		place.name = place_name
		_level.add_child(place)
	_refused([
		"Pit/Bare/Shape: it has no shape. Give it one, or disable it.",
		"Pit/Sky/Shape: a level's only endless plane is the floor, facing up at Y = 0. Use a box.",
		"Pit/Far/Shape: it is over 2500 m from the origin, where a level ends.",
		"Pit/Ray/Shape: its SeparationRayShape3D is empty, flat or not for levels.",
		"Pit/Sheet/Shape: its ConvexPolygonShape3D is empty, flat or not for levels.",
		"Pit/Film/Shape: its box is under a millimetre thick.",
		"Pit/gate: Pit/Gate has the same name.",
	])


func test_its_name_and_folder_are_checked() -> void:
	_add("Fine", BoxShape3D.new())
	_level.level_name = "../Pit"
	_level.pack_folder = ""
	_refused([
		'Pit: name the level with letters, digits and "_", not "../Pit".',
		'Pit: set its "pack_folder".',
	])
	_level.level_name = ""
	_level.pack_folder = _folder.get_current_dir().path_join("missing")
	_refused(["Pit: there is no folder %s." % _level.pack_folder])


func test_a_file_that_a_person_wrote_is_left_alone() -> void:
	_add("Ball", SphereShape3D.new())
	var path := _level.pack_folder.path_join("pit.yaml")
	FileAccess.open(path, FileAccess.WRITE).store_string("levels: {}")
	var problem := "%s was not exported from a scene. Move it away, or rename the level." % path
	same(Array(_level.export_level()), [problem])
	same(FileAccess.get_file_as_string(path), "levels: {}")
	same(Array(_folder.get_files()), ["pit.yaml"])


func test_a_mesh_that_is_no_longer_needed_is_removed() -> void:
	_add("Fine", BoxShape3D.new())
	var ball := _add("Ball", SphereShape3D.new())
	check(_level.export_level().is_empty())
	same(Array(_folder.get_files()), ["pit.obj", "pit.yaml"])
	ball.free()
	check(_level.export_level().is_empty())
	same(Array(_folder.get_files()), ["pit.yaml"])


func test_what_moves_is_left_out() -> void:
	var lift := _add("Lift", BoxShape3D.new())
	lift.replace_by(AnimatableBody3D.new())
	lift.free()
	same(GasworksLevelSurvey.new(_level, 1).shape.box_centers.size(), 0)


func test_a_stretched_box_keeps_its_shape() -> void:
	var body := _add("Beam", BoxShape3D.new(), Vector3(1, 2, 3))
	body.basis = Basis(Vector3.UP, PI / 2) * Basis.from_scale(Vector3(4, 1, 2))
	near_point(GasworksLevelSurvey.new(_level, 1).shape.box_sizes[0], Vector3(2, 1, 4))
	body.rotate_y(0.001)
	var shape := GasworksLevelSurvey.new(_level, 1).shape
	same([shape.box_sizes.size(), shape.faces.size()], [0, 36])
	for corner in shape.faces:
		near_point((corner - body.position).abs(), Vector3(1, 0.5, 2))


func _add(body_name: String, shape: Shape3D, at := Vector3.ZERO) -> StaticBody3D:
	var collision := CollisionShape3D.new()
	collision.name = "Shape"
	collision.shape = shape
	var body := StaticBody3D.new()
	body.name = body_name
	body.position = at
	body.add_child(collision)
	_level.add_child(body)
	return body


func _refused(problems: Array[String]) -> void:
	same(Array(_level.export_level()), problems)
	same(_folder.get_files().size(), 0)
