@tool
class_name GasworksLevelFiles
## Writes a surveyed scene as a pack's YAML, with an OBJ file for its triangles.

# It also tells our files from a person's, which are never overwritten.
const _BANNER := "# Exported from a Godot scene. Change the scene, and export it again."


## Returns what went wrong.
static func write(
	folder: String, level_name: String, survey: GasworksLevelSurvey, extra_yaml: String
) -> PackedStringArray:
	var yaml_path := folder.path_join(level_name.to_snake_case() + ".yaml")
	var mesh_path := yaml_path.get_basename() + ".obj"
	var texts: Dictionary[String, String] = {}
	if survey.shape.faces:
		texts[mesh_path] = _obj(survey.shape.faces)
	texts[yaml_path] = _yaml(level_name, survey, mesh_path.get_file(), extra_yaml)

	for path in texts:
		if FileAccess.file_exists(path) and not _is_ours(path):
			return ["%s was not exported from a scene. Move it away, or rename the level." % path]
	for path in texts:
		var file := FileAccess.open(path, FileAccess.WRITE)
		if not file or not file.store_string(_BANNER + "\n" + texts[path]):
			var error := file.get_error() if file else FileAccess.get_open_error()
			return ["%s could not be written: %s." % [path, error_string(error)]]
	if mesh_path not in texts and _is_ours(mesh_path):
		DirAccess.remove_absolute(mesh_path)
	return []


static func _is_ours(path: String) -> bool:
	var file := FileAccess.open(path, FileAccess.READ)
	return file != null and file.get_line() == _BANNER


static func _yaml(
	level_name: String, survey: GasworksLevelSurvey, mesh_file: String, extra_yaml: String
) -> String:
	var shape := survey.shape
	var boxes := PackedStringArray()
	for i in shape.box_centers.size():
		var half_extent := GasworksFrame.point_to_server(shape.box_sizes[i] / 2).abs()
		var center := _point(shape.box_centers[i])
		boxes.append("- {center: %s, half_extent: %s}" % [center, _list(half_extent)])
	var spawns := PackedStringArray()
	var actors := PackedStringArray()
	for spawn in survey.spawns:
		if spawn.server_pawn:
			actors.append("- {pawn: %s, %s}" % [JSON.stringify(spawn.server_pawn), _stance(spawn)])
		else:
			spawns.append("- {%s}" % _stance(spawn))
	var places := PackedStringArray()
	for place: GasworksPlace in survey.places.values():
		places.append("%s: %s" % [JSON.stringify(place.name), _point(place.global_position)])

	var keys := "floor: %s\n" % shape.has_floor
	if shape.faces:
		keys += "meshes: [{file: %s}]\n" % mesh_file
	keys += _block("boxes", boxes) + _block("spawns", spawns) + _block("actors", actors)
	keys += _block("places", places) + extra_yaml.dedent()
	return "levels:\n  %s:\n%s\n" % [JSON.stringify(level_name), keys.strip_edges().indent("    ")]


static func _block(key: String, lines: PackedStringArray) -> String:
	return "%s:\n%s\n" % [key, "\n".join(lines).indent("  ")] if lines else ""


static func _stance(spawn: GasworksSpawn) -> String:
	var center := spawn.global_position + Vector3.UP * spawn.pawn_height / 2
	var yaw := GasworksFrame.yaw_to_server(atan2(spawn.global_basis.z.x, spawn.global_basis.z.z))
	return "at: %s, yaw: %s, team: %d" % [_point(center), _number(yaw), spawn.team]


static func _obj(faces: PackedVector3Array) -> String:
	var numbers: Dictionary[Vector3, int] = {}
	var vertices := PackedStringArray()
	for corner in faces:
		if corner not in numbers:
			numbers[corner] = numbers.size() + 1
			# A pack takes the second of a mesh file's axes as up.
			var at := GasworksFrame.point_to_server(corner)
			vertices.append("v %s %s %s\n" % [_number(at.x), _number(at.z), _number(at.y)])
	var triangles := PackedStringArray()
	for i in range(0, faces.size(), 3):
		var corners := [numbers[faces[i]], numbers[faces[i + 1]], numbers[faces[i + 2]]]
		triangles.append("f %d %d %d\n" % corners)
	return "".join(vertices) + "".join(triangles)


static func _point(point: Vector3) -> String:
	return _list(GasworksFrame.point_to_server(point))


static func _list(vector: Vector3) -> String:
	return "[%s, %s, %s]" % [_number(vector.x), _number(vector.y), _number(vector.z)]


static func _number(value: float) -> String:
	var text := ("%.2f" % value).rstrip("0").trim_suffix(".")
	return "0" if text == "-0" else text
