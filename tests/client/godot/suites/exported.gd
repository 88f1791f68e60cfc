extends "../support/suite.gd"
## The server plays the level that was exported from res://yard.tscn.

const SCENE_LAYER := 1
const SERVER_LAYER := 8
# Round shapes are exported as facets.
const WITHIN := 0.02

var _yard: Node3D


func _ready() -> void:
	_yard = (load("res://yard.tscn") as PackedScene).instantiate()
	add_child(_yard)
	seed(1)


func test_pawns_start_at_their_markers() -> void:
	await join()
	near_point(client.own_entity.position, Vector3(0.5, 0.88, -0.25))
	near(client.own_entity.yaw, PI / 6)
	near_point(find_pawn(&"Dummy").position, Vector3(14, 0.5, 13))


func test_the_servers_shape_stops_rays_where_the_scene_does() -> void:
	var level := GasworksLevelMesh.new()
	level.collision_layer = SERVER_LAYER
	await join([level])
	await get_tree().physics_frame
	var struck := {}
	for i in 6000:
		var radius := randf_range(11, 14) if i % 2 else randf_range(0, 5)
		var from := Vector3(0, randf_range(0.3, 6), radius).rotated(Vector3.UP, randf() * TAU)
		var direction := from.direction_to(_point_among_the_shapes())
		var hit := _cast(from, direction, SCENE_LAYER)
		var found: Vector3 = _cast(from, direction, SERVER_LAYER)["position"]
		struck[hit["collider"]] = true
		_check_against_the_scene(found, from, direction)
	# The floor, the roof, four walls and twelve shapes.
	same(struck.size(), 18)


func test_the_simulation_aims_where_the_scene_is() -> void:
	await join()
	await use(&"Point")
	var eyes := client.own_entity.get_eyes().origin
	for i in 100:
		var direction := eyes.direction_to(_point_among_the_shapes())
		client.aim_at(eyes + direction)
		await until(func() -> bool: return direction.angle_to(_landing() - eyes) < 0.001)
		_check_against_the_scene(_landing(), eyes, direction)


func _landing() -> Vector3:
	return abilities.previews[0].location


func _point_among_the_shapes() -> Vector3:
	return Vector3(0, randf_range(0, 3), 8).rotated(Vector3.UP, randf() * TAU)


func _cast(from: Vector3, direction: Vector3, layer: int) -> Dictionary:
	var ray := PhysicsRayQueryParameters3D.create(from, from + direction * 100, layer)
	return _yard.get_world_3d().direct_space_state.intersect_ray(ray)


# A ray that grazes a round shape may miss its facets, so the rays beside it count too.
func _check_against_the_scene(found: Vector3, from: Vector3, direction: Vector3) -> void:
	var across := Basis.looking_at(direction, Vector3(1, 2, 3))
	var depths: Array[float] = []
	for aside: Vector3 in [Vector3.ZERO, across.x, -across.x, across.y, -across.y]:
		var hit: Vector3 = _cast(from + aside * WITHIN, direction, SCENE_LAYER)["position"]
		depths.append((hit - from).dot(direction))
	var depth := from.distance_to(found)
	if depth < depths.min() - WITHIN or depth > depths.max() + WITHIN:
		push_error("%s is %.2f m from %s, and the scene is %s" % [found, depth, from, depths])
