extends "../support/suite.gd"
## The nodes that put something in the world.

const CueScene := preload("../support/cue_scene.gd")


func test_each_kind_of_entity_gets_its_scene() -> void:
	var spawner := GasworksSpawner.new()
	spawner.pawn_scenes = {
		&"dummy": _scene(GasworksEntity3D.new(), "Straw"),
		&"Hero": _scene(Node3D.new(), "Body"),
	}
	spawner.ability_scenes = {&"Throw": _scene(Node3D.new(), "Ball")}
	spawner.item_scenes = {&"Ore": _scene(Node3D.new(), "Nugget")}
	spawner.own_scene = _scene(Node3D.new(), "Hands")
	spawner.placeholders = false
	await join([spawner])
	new_client(2)
	client.set_aim(1, 0.5)
	await use(&"Throw")
	await use(&"Drop")
	await until(func() -> bool: return spawner.get_child_count() == 5)
	for path: NodePath in ["Straw", "Body/Body", "Hands/Hands", "Ball/Ball", "Nugget/Nugget"]:
		check(spawner.has_node(path))
	same(spawner.get_entity_node(find_pawn(&"Flag").id), null)

	var straw := spawner.get_entity_node(find_pawn(&"Dummy").id)
	near_point(straw.global_position, Vector3(10, 0.88, -1))
	var hands := spawner.get_entity_node(client.own_entity.id)
	near_point(hands.global_rotation, Vector3(0, 1, 0))
	var ball := spawner.get_entity_node(find_kind(GasworksEntity.Kind.PROJECTILE).id)
	var thrown_from := ball.global_position
	await until(func() -> bool: return ball.global_position.y > thrown_from.y + 0.01)
	near_point(ball.global_rotation, Vector3(0.5, 1, 0), 0.04)


func test_a_scene_goes_with_its_entity() -> void:
	var spawner := GasworksSpawner.new()
	await join([spawner])
	var spawns := record(spawner.spawned)
	var despawns := record(spawner.despawned)
	await use(&"Build")
	await until_heard(spawns)
	await use(&"Raze")
	await until_heard(despawns)
	same(despawns, spawns)
	await until(func() -> bool: return not is_instance_valid(spawns[0][0]))


func test_a_new_pawn_gets_its_scene_and_is_told_the_state() -> void:
	var spawner := GasworksSpawner.new()
	var told: Array[Array] = []
	spawner.pawn_scenes = {&"Ogre": _scene(GasworksEntity3D.new(), "Ogre")}
	await join([spawner])
	spawner.child_entered_tree.connect(
		func(node: GasworksEntity3D) -> void: told.append(record(node.attribute_changed))
	)
	await land(&"Pick", abilities.choose_enum.bind(&"Pick", &"Turn"))
	await until(spawner.has_node.bind(^"Ogre"))
	same(spawner.get_entity_node(client.own_entity.id).name, &"Ogre")
	check([&"Health", 100.0, 100.0] in told[0])


func test_a_scene_that_comes_late_hears_what_is_playing() -> void:
	await join()
	await use(&"Shine")
	await use(&"Rage")
	var node := GasworksEntity3D.new()
	var heard := [record(node.tag_added), record(node.cue_added)]
	var montages := record(node.montage_started)
	GasworksEntity3D.attach(node, client.own_entity, self)
	same(heard, [[[&"State.Glowing.Blue"]], [[&"Cue.Glow"]]])
	same(montages, [[&"Roar", client.own_entity.montage_position]])


func test_a_scene_passes_on_every_signal_of_its_entity() -> void:
	await join()
	var entity := GasworksEntity.new(GasworksNative.new())
	var node := GasworksEntity3D.attach(GasworksEntity3D.new(), entity, self)
	var script: Script = entity.get_script()
	for declared in script.get_script_signal_list():
		var signal_name: StringName = declared["name"]
		if signal_name in [&"updated", &"removed"]:
			continue
		var arguments: Array = declared["args"]
		var values := arguments.map(func(argument: Dictionary) -> Variant: return argument["name"])
		var heard := record(Signal(node, signal_name))
		entity.callv(&"emit_signal", [signal_name] + values)
		same(heard, [values])


func test_a_placeholder_has_the_shape_and_the_colour_of_its_entity() -> void:
	var spawner := GasworksSpawner.new()
	await join([spawner])
	for ability: StringName in [&"Throw", &"Build", &"Drop", &"Meteor"]:
		await use(ability)
	abilities.confirm_targeting()
	var area := await until_kind(GasworksEntity.Kind.AREA)
	await until(func() -> bool: return find_pawn(&"Wall") and find_kind(GasworksEntity.Kind.ITEM))
	var sizes: Dictionary[GasworksEntity, Vector3] = {
		client.own_entity: Vector3(0.68, 1.76, 0.68),
		find_pawn(&"Wall"): Vector3(4, 2, 0.2),
		find_pawn(&"Flag"): Vector3(0.08, 1.76, 0.08),
		find_kind(GasworksEntity.Kind.PROJECTILE): Vector3.ONE * 0.4,
		find_kind(GasworksEntity.Kind.ITEM): Vector3.ONE * 0.3,
		area: Vector3.ONE * 3,
	}
	for entity in sizes:
		near_point(_body_of(spawner, entity).get_aabb().size, sizes[entity], 0.05)
	same(spawner.get_entity_node(find_kind(GasworksEntity.Kind.MATCH).id), null)
	var own := _body_of(spawner, client.own_entity)
	var paint := own.material_override as StandardMaterial3D
	same(paint.albedo_color, GasworksPlaceholder.TEAM_COLORS[0])
	client.press(&"Input.Crouch")
	await until(func() -> bool: return is_equal_approx(own.get_aabb().size.y, 1))


func test_a_misspelt_name_is_logged() -> void:
	var spawner := GasworksSpawner.new()
	spawner.name = "Spawner"
	spawner.pawn_scenes = {&"Dumy": PackedScene.new()}
	spawner.item_scenes = {&"Zzz": PackedScene.new()}
	await join([spawner])
	var advice := '"Dumy" is not among the pack\'s pawns; did you mean "Dummy"?'
	was_logged("/root/Suite/Client1/Spawner: " + advice)
	was_logged('/root/Suite/Client1/Spawner: "Zzz" is not among the pack\'s items.')


func test_a_one_off_cue_takes_its_parents_scene_for_a_while() -> void:
	var cues := GasworksCuePlayer.new()
	cues.cue_scenes = {&"Cue.Hit": _scene(CueScene.new(), "Sparks")}
	cues.lifetime = 0.5
	await join([cues])
	var places: Array[Vector3] = []
	var tags: Array[StringName] = []
	var look := func(_event: GasworksEvent) -> void:
		for sparks: CueScene in cues.find_children("Sparks", "", true, false):
			places.append(sparks.global_position)
			tags.append(sparks.cue.name)
	client.event_received.connect(look)
	client.aim_at(find_pawn(&"Dummy").position)
	await land(&"Shoot")
	near_point(places[0], Vector3(10, 0.88, -1), 0.4)
	same(tags[0], &"Cue.Hit.Body")
	await until(func() -> bool: return cues.get_child_count() == 0)


func test_a_looping_cue_follows_its_entity_until_it_is_removed() -> void:
	var cues := GasworksCuePlayer.new()
	cues.cue_scenes = {&"Cue.Glow": _scene(Node3D.new(), "Halo")}
	cues.lifetime = 0.1
	await join([cues])
	await use(&"Shine")
	var halo: Node3D = cues.get_node(^"Halo/Halo")
	client.set_move(Vector3.BACK)
	await until(func() -> bool: return halo.global_position.z > 1)
	await use(&"Dim")
	await until(func() -> bool: return cues.get_child_count() == 0)
	same(client.own_entity.died.get_connections(), [])


func test_a_mispredicted_cue_is_freed() -> void:
	var cues := GasworksCuePlayer.new()
	cues.cue_scenes = {&"Cue.Roar": _scene(Node3D.new(), "Shout")}
	cues.lifetime = 1000
	var shown := record(cues.child_entered_tree)
	await mispredict([cues], func() -> void: pass)
	await until_heard(shown)
	await until(func() -> bool: return cues.get_child_count() == 0)


func test_montages_play_as_animations() -> void:
	await join()
	var library := AnimationLibrary.new()
	for animation_name: StringName in [&"roar_loudly", &"Combo", &"idle"]:
		var animation := Animation.new()
		animation.length = 500
		library.add_animation(animation_name, animation)
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", library)
	var montages := GasworksMontagePlayer.new()
	montages.animation_player = player
	montages.animations = {&"roar": &"roar_loudly"}
	player.add_child(montages)
	GasworksEntity3D.attach(player, client.own_entity, self)

	await use(&"Rage")
	same([player.current_animation, player.get_playing_speed()], [&"roar_loudly", 2.0])
	abilities.cancel_ability(&"Rage")
	await until(func() -> bool: return not player.is_playing())

	montages.rest_animation = &"idle"
	await use(&"Combo")
	client.press(&"Input.Combo")
	await until(func() -> bool: return player.current_animation_position >= 300)
	abilities.cancel_ability(&"Combo")
	await until(func() -> bool: return player.current_animation == &"idle")


func test_the_level_is_built_as_a_mesh_and_a_body() -> void:
	var level := GasworksLevelMesh.new()
	level.collision_layer = 4
	var builds := record(level.built)
	await join([level])
	same(builds.size(), 1)
	await get_tree().physics_frame
	var space := level.get_world_3d().direct_space_state
	var triangles := level.mesh.generate_triangle_mesh()
	var hits: Dictionary[Vector3, Vector3] = {
		Vector3(10, 1, -99): Vector3(10, 1, -29),
		Vector3(10, -1, 1): Vector3(10, 0, 0.5),
	}
	for toward in hits:
		var from := Vector3(10, 1, 0)
		var ray := PhysicsRayQueryParameters3D.create(from, toward, 4)
		var on_body: Vector3 = space.intersect_ray(ray)["position"]
		var on_mesh: Vector3 = triangles.intersect_segment(from, toward)["position"]
		near_point(on_body, hits[toward])
		near_point(on_mesh, hits[toward])


func _scene(root: Node, root_name: String) -> PackedScene:
	root.name = root_name
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	return scene


func _body_of(spawner: GasworksSpawner, entity: GasworksEntity) -> MeshInstance3D:
	return (spawner.get_entity_node(entity.id) as GasworksPlaceholder).body
