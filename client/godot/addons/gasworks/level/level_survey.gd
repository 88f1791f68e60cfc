@tool
class_name GasworksLevelSurvey
extends RefCounted
## What a scene holds that a level can: its static collision and its markers, in world space.

# The server's limits.
const _REACH := 2500.0
const _MOST_BOXES := 50_000
const _MOST_TRIANGLES := 2_000_000

var shape := GasworksLevelShape.new()
var spawns: Array[GasworksSpawn] = []
var places: Dictionary[String, GasworksPlace] = {}
## Each names a node, and says what to do about it.
var problems := PackedStringArray()

var _root: Node
var _mask: int


func _init(root: Node, collision_mask: int) -> void:
	_root = root
	_mask = collision_mask
	_visit(root)
	if problems.is_empty() and not (shape.has_floor or shape.box_centers or shape.faces):
		_complain(root, "nothing under it collides. Add a StaticBody3D, or set use_collision")
	if shape.faces.size() > 3 * _MOST_TRIANGLES:
		_complain(root, "a level may have %d triangles at most" % _MOST_TRIANGLES)


func _visit(node: Node) -> void:
	if node is GasworksSpawn:
		_add_spawn(node as GasworksSpawn)
	elif node is GasworksPlace:
		_add_place(node as GasworksPlace)
	elif node is StaticBody3D and node is not AnimatableBody3D:
		_add_body(node as StaticBody3D)
	elif node is CSGShape3D:
		_add_csg(node as CSGShape3D)
	elif node is GridMap:
		_add_grid_map(node as GridMap)
	for child in node.get_children():
		_visit(child)


func _add_spawn(spawn: GasworksSpawn) -> void:
	if _is_in_reach(spawn, [spawn.global_position]):
		spawns.append(spawn)


func _add_place(place: GasworksPlace) -> void:
	var key := place.name.to_lower()
	if key in places:
		_complain(place, "%s has the same name" % _path_of(places[key]))
	elif _is_in_reach(place, [place.global_position]):
		places[key] = place


func _add_body(body: StaticBody3D) -> void:
	if not body.collision_layer & _mask:
		return
	for id in body.get_shape_owners():
		if body.is_shape_owner_disabled(id):
			continue
		var node := body.shape_owner_get_owner(id) as Node
		var placing := body.global_transform * body.shape_owner_get_transform(id)
		if body.shape_owner_get_shape_count(id) == 0:
			_complain(node, "it has no shape. Give it one, or disable it")
		for index in body.shape_owner_get_shape_count(id):
			_add_shape(node, body.shape_owner_get_shape(id, index), placing)


func _add_csg(csg: CSGShape3D) -> void:
	if csg.is_root_shape() and csg.use_collision and csg.collision_layer & _mask:
		_add_shape(csg, csg.bake_collision_shape(), csg.global_transform)


func _add_grid_map(grid: GridMap) -> void:
	if not grid.mesh_library or not grid.collision_layer & _mask:
		return
	var known := grid.mesh_library.get_item_list()
	for cell in grid.get_used_cells():
		if grid.get_cell_item(cell) not in known:
			continue
		var turned := grid.get_cell_item_basis(cell).scaled(Vector3.ONE * grid.cell_scale)
		var placing := grid.global_transform * Transform3D(turned, grid.map_to_local(cell))
		var shapes_and_offsets := grid.mesh_library.get_item_shapes(grid.get_cell_item(cell))
		for i in range(0, shapes_and_offsets.size(), 2):
			var solid: Shape3D = shapes_and_offsets[i]
			var offset: Transform3D = shapes_and_offsets[i + 1]
			_add_shape(grid, solid, placing * offset)


func _add_shape(node: Node, solid: Shape3D, placing: Transform3D) -> void:
	if solid is WorldBoundaryShape3D:
		_add_floor(node, placing * (solid as WorldBoundaryShape3D).plane)
		return
	var box := solid as BoxShape3D
	if box and _is_along_axes(placing.basis) and shape.box_centers.size() < _MOST_BOXES:
		_add_box(node, placing * AABB(-box.size / 2, box.size))
		return
	var faces := placing * GasworksShapeFaces.of(solid)
	if faces.is_empty():
		_complain(node, "its %s is empty, flat or not for levels" % solid.get_class())
	elif _is_in_reach(node, faces):
		shape.faces.append_array(faces)


func _add_floor(node: Node, plane: Plane) -> void:
	if plane.normalized().is_equal_approx(Plane.PLANE_XZ):
		shape.has_floor = true
	else:
		_complain(node, "a level's only endless plane is the floor, facing up at Y = 0. Use a box")


func _add_box(node: Node, bounds: AABB) -> void:
	if bounds.get_shortest_axis_size() < 0.001:
		_complain(node, "its box is under a millimetre thick")
	elif _is_in_reach(node, [bounds.position, bounds.end]):
		shape.box_centers.append(bounds.get_center())
		shape.box_sizes.append(bounds.size)


func _is_along_axes(basis: Basis) -> bool:
	for axis: Vector3 in [basis.x.abs(), basis.y.abs(), basis.z.abs()]:
		if axis.x + axis.y + axis.z > axis[axis.max_axis_index()] * 1.000001:
			return false
	return true


func _is_in_reach(node: Node, points: PackedVector3Array) -> bool:
	for point in points:
		if not point.is_finite() or absf(point[point.abs().max_axis_index()]) > _REACH:
			_complain(node, "it is over %d m from the origin, where a level ends" % _REACH)
			return false
	return true


func _complain(node: Node, problem: String) -> void:
	var line := "%s: %s." % [_path_of(node), problem]
	if line not in problems:
		problems.append(line)


func _path_of(node: Node) -> String:
	return String(_root.name) if node == _root else "%s/%s" % [_root.name, _root.get_path_to(node)]
