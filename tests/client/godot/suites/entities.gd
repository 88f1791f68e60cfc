extends "../support/suite.gd"


func test_they_are_in_the_frame_and_units_of_godot() -> void:
	await join()
	var own := client.own_entity
	check(own.is_own and own.kind == GasworksEntity.Kind.ACTOR)
	same([own.team, own.item], [1, &"Stick"])
	near_point(own.position, Vector3(2, 0.88, -1))
	near_point(Vector3(own.radius, own.height, own.eye_height), Vector3(0.34, 1.76, 0.64), 0.001)
	near_point(own.get_eyes() * Vector3.FORWARD, Vector3(3, 1.52, -1))
	var dummy := find_pawn(&"Dummy")
	check(not dummy.is_own and not dummy.is_marker and find_pawn(&"Flag").is_marker)
	near_point(dummy.position, Vector3(10, 0.88, -1))
	near_point(dummy.get_eyes().basis * Vector3.FORWARD, Vector3.BACK)


func test_the_frame_converts_both_ways() -> void:
	same(GasworksFrame.point_to_server(Vector3(1, 2, -3)), Vector3(300, 100, 200))
	same(GasworksFrame.point_from_server(Vector3(300, 100, 200)), Vector3(1, 2, -3))
	same([GasworksFrame.length_to_server(2), GasworksFrame.length_from_server(50)], [200.0, 0.5])
	near(GasworksFrame.yaw_to_server(PI / 2), -90)
	near(GasworksFrame.yaw_from_server(90), -PI / 2)
	# A script that declares no types takes another way into the extension.
	same(ClassDB.class_call_static(&"GasworksFrame", &"length_to_server", 2), 200.0)


func test_the_server_sees_the_move_and_the_aim() -> void:
	await join()
	var other := new_client(2)
	await until(func() -> bool: return other.get_entity(client.own_entity.id) != null)
	var seen := other.get_entity(client.own_entity.id)
	client.set_aim(0.5, 0.25)
	client.set_move(Vector3(-0.6, 0, -0.8))
	await until(func() -> bool: return seen.position.z < -2)
	near_point(Vector3(2, 0.88, -1).direction_to(seen.position), Vector3(-0.6, 0, -0.8))
	near(seen.yaw, 0.5, 0.03)
	near(seen.pitch, 0.25, 0.03)


func test_attributes_have_values_and_bounds() -> void:
	await join()
	var own := client.own_entity
	same(own.get_attribute(&"health"), 100.0)
	same(own.get_attribute(&"Gold"), float((1 << 53) - 1))
	same(own.attributes[&"Gold"], float((1 << 53) - 1))
	same([own.get_attribute_min(&"Health"), own.get_attribute_max(&"Health")], [0.0, 120.0])
	same([own.get_attribute_min(&"Noted"), own.get_attribute_max(&"Noted")], [-INF, INF])
	check(is_nan(own.get_attribute_max(&"Nothing")))
	same(find_pawn(&"Dummy").get_attribute(&"Mana", -1), -1.0)


func test_a_hit_tells_the_cue_and_the_change() -> void:
	await join()
	var dummy := find_pawn(&"Dummy")
	var changes := record(dummy.attribute_changed)
	var cues := record(dummy.cue_executed)
	client.aim_at(dummy.position)
	await land(&"Shoot")
	await until_heard(changes)
	same(changes, [[&"Health", 75.0, 100.0]])
	var cue: GasworksEvent = cues.back()[0]
	same([cue.name, cue.other_id], [&"Cue.Hit.Body", client.own_entity.id])
	near_point(cue.location, dummy.position, 0.4)


func test_tags_and_looping_cues_come_and_go() -> void:
	await join()
	var own := client.own_entity
	var heard := [
		record(own.tag_added),
		record(own.cue_added),
		record(own.tag_removed),
		record(own.cue_removed),
	]
	await use(&"Shine")
	check(own.has_tag(&"State.Glowing") and not own.has_tag(&"State.Stunned"))
	same([own.tags, own.cues], [[&"State.Glowing.Blue"], [&"Cue.Glow"]])
	await use(&"Dim")
	same([own.tags, own.cues], [[], []])
	same(heard.slice(0, 2), [[[&"State.Glowing.Blue"]], [[&"Cue.Glow"]]])
	same(heard.slice(2), heard.slice(0, 2))


func test_a_montage_starts_jumps_and_stops() -> void:
	await join()
	var own := client.own_entity
	var starts := record(own.montage_started)
	var jumps := record(own.montage_jumped)
	var stops := record(own.montage_stopped)
	await use(&"Combo")
	same([starts[0][0], own.montage, own.montage_rate], [&"Combo", &"Combo", 1.0])
	client.press(&"Input.Combo")
	await until(func() -> bool: return own.montage_position >= 300)
	var jumped_to: float = jumps.back()[1]
	near(jumped_to, own.montage_position, 2)
	check(abilities.cancel_ability(&"Combo"))
	await until_heard(stops)
	same(stops, [[&"Combo"]])


func test_a_misprediction_is_undone() -> void:
	var heard: Array[Array] = []
	var listen := func() -> void:
		var own := client.own_entity
		heard.append_array([record(own.cue_executed), record(own.cue_undone)])
		heard.append_array([record(own.montage_undone), record(own.montage_stopped)])
	await mispredict([], listen)
	await until(func() -> bool: return heard.all(func(each: Array) -> bool: return each.size() > 0))
	for cue: GasworksEvent in [heard[0][0][0], heard[1][0][0]]:
		same([cue.name, cue.value], [&"Cue.Roar", 7.0])
	same(heard.slice(2), [[[&"Roar"]], [[&"Roar"]]])
	check(client.get_stats().corrections > 0)


func test_a_summon_is_added_and_removed() -> void:
	await join()
	var added := record(client.entity_added)
	var removed := record(client.entity_removed)
	await use(&"Build")
	await until_heard(added)
	var wall: GasworksEntity = added[0][0]
	same([wall.pawn, wall.owner_id], [&"Wall", client.own_entity.id])
	near_point(wall.box_size, Vector3(4, 2, 0.2))
	var own_removals := record(wall.removed)
	await use(&"Raze")
	await until_heard(removed)
	same([removed, own_removals], [[[wall]], [[]]])
	same(client.get_entity(wall.id), null)


func test_crouching_lowers_the_capsule_and_the_eyes() -> void:
	await join()
	var own := client.own_entity
	client.press(&"Input.Crouch")
	await until(func() -> bool: return own.crouched)
	near(own.height, 1)
	near(own.eye_height, 0.26)
