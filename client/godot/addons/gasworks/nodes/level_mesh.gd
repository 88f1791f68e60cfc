class_name GasworksLevelMesh
extends MeshInstance3D
## Draws the server's level, as it collides: a game's first look, or a check on its art.
##
## Set [member GeometryInstance3D.material_override] to replace its grid. Triangles face either
## way, so that material should not cull.

## The mesh, and any collision, are those of the match that has just been joined.
signal built

## No level's surface is further from the origin, in metres.
const _FLOOR_REACH := 2500.0
const _GRID := preload("level_grid.gdshader")

## If not set, the nearest one above this node.
@export var client: GasworksClient
## The layers of a [StaticBody3D] in the same shape, for ray casts, camera arms and debris. With
## none, there is no body. It never affects play.
@export_flags_3d_physics var collision_layer := 0

var _body: StaticBody3D


func _init() -> void:
	top_level = true


func _ready() -> void:
	client = client if client else GasworksClient.find_above(self)
	if not client:
		return
	client.joined.connect(_build)
	_build()


func _build() -> void:
	var level := client.get_level_shape()
	if not level:
		return
	mesh = _mesh_of(_faces_of(level))
	if _body:
		_body.queue_free()
	_body = _body_of(level) if collision_layer else null
	if _body:
		add_child(_body)
	built.emit()


func _faces_of(level: GasworksLevelShape) -> PackedVector3Array:
	var faces := level.faces.duplicate()
	var cube := BoxMesh.new().get_faces()
	for i in level.box_centers.size():
		var placing := Transform3D(Basis.from_scale(level.box_sizes[i]), level.box_centers[i])
		faces.append_array(placing * cube)
	if level.has_floor:
		var ground := PlaneMesh.new()
		ground.size = Vector2.ONE * 2 * _FLOOR_REACH
		# Smaller triangles keep their depth and their grid exact near the camera.
		ground.subdivide_width = 49
		ground.subdivide_depth = 49
		faces.append_array(ground.get_faces())
	return faces


func _mesh_of(faces: PackedVector3Array) -> ArrayMesh:
	if faces.is_empty():
		return null
	var normals := PackedVector3Array()
	normals.resize(faces.size())
	for i in range(0, faces.size(), 3):
		var normal := Plane(faces[i], faces[i + 1], faces[i + 2]).normal
		normals[i] = normal
		normals[i + 1] = normal
		normals[i + 2] = normal
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = faces
	arrays[Mesh.ARRAY_NORMAL] = normals
	var grid := ShaderMaterial.new()
	grid.shader = _GRID
	var result := ArrayMesh.new()
	result.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	result.surface_set_material(0, grid)
	return result


func _body_of(level: GasworksLevelShape) -> StaticBody3D:
	var body := StaticBody3D.new()
	body.collision_layer = collision_layer
	if level.has_floor:
		_add_shape(body, WorldBoundaryShape3D.new(), Vector3.ZERO)
	for i in level.box_centers.size():
		var box := BoxShape3D.new()
		box.size = level.box_sizes[i]
		_add_shape(body, box, level.box_centers[i])
	if level.faces:
		var triangles := ConcavePolygonShape3D.new()
		triangles.backface_collision = true
		triangles.set_faces(level.faces)
		_add_shape(body, triangles, Vector3.ZERO)
	return body


func _add_shape(body: StaticBody3D, shape: Shape3D, center: Vector3) -> void:
	var shape_owner := body.create_shape_owner(body)
	body.shape_owner_set_transform(shape_owner, Transform3D(Basis.IDENTITY, center))
	body.shape_owner_add_shape(shape_owner, shape)
