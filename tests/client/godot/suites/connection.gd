extends "../support/suite.gd"

const Relay := preload("../support/relay.gd")
const Status := GasworksClient.Status


func test_it_joins_by_itself_and_leaves_when_told() -> void:
	prepare()
	var statuses := record(client.status_changed)
	var closures := record(client.closed)
	check(not client.press(&"Input.Fire"))
	await client.joined
	same(client.own_entity.pawn, &"Hero")
	check(abilities.get_ability(&"Shoot") != null)
	same(client.closure, null)

	client.leave()
	await until_heard(closures)
	same(statuses, [[Status.JOINING], [Status.PLAYING], [Status.CLOSED]])
	same(closures, [[client.closure]])
	same(client.closure.reason, &"left")


func test_it_waits_to_be_asked_without_auto_join() -> void:
	client = GasworksClient.new()
	client.auto_join = false
	add_child(client)
	await get_tree().process_frame
	same(client.status, Status.CLOSED)
	same(client.get_level_shape(), null)
	same(client.get_names(GasworksClient.Names.PAWNS), [])
	client.pawn = &"Ogre"
	client.join()
	await until_playing(client)
	same(client.own_entity.pawn, &"Ogre")


func test_it_predicts_by_datagram_and_measures_the_round_trip() -> void:
	prepare()
	client.simulated_latency = 0.2
	client.simulated_jitter = 0.02
	client.simulated_loss = 0.1
	await until(func() -> bool: return client.get_stats().transport == &"datagram")
	await until(func() -> bool: return client.get_stats().round_trip >= 0.17)
	await until(func() -> bool: return client.get_stats().loss > 0)
	await until(func() -> bool: return client.get_stats().jitter > 0)
	check(client.get_stats().predicting)


func test_it_plays_thin_over_a_websocket() -> void:
	prepare()
	client.address = OS.get_environment("GASWORKS_TEST_WEBSOCKET")
	client.predict = false
	client.datagrams = false
	await until_playing(client)
	await use(&"Shine")
	check(not client.get_stats().predicting)
	same(client.get_stats().transport, &"stream")
	check(client.get_level_shape().has_floor)
	check(abilities.get_ability(&"Shoot").can_activate())


func test_a_refusal_is_logged_if_nothing_listens() -> void:
	prepare()
	client.match_id = "no-such-match"
	await until(func() -> bool: return client.closure != null)
	same(client.closure.reason, &"match_not_found")
	was_logged("Client1 closed: %s" % client.closure)


func test_a_kick_gives_its_message() -> void:
	await join()
	var closures := record(client.closed)
	gasworks(["admin", "kick", client.player_id, "--message", "Até já"])
	await until_heard(closures)
	same(str(client.closure), "kicked: Até já")
	check(not client.closure.retryable)


func test_it_comes_back_to_the_same_pawn_after_a_cut() -> void:
	var relay := Relay.new()
	add_child(relay)
	prepare()
	client.address = "127.0.0.1:%d" % relay.port()
	client.datagrams = false
	var joins := record(client.joined)
	var losses := record(client.reconnecting)
	var returns := record(client.reconnected)
	await until_playing(client)
	var pawn := client.own_entity
	await use(&"Shine")

	relay.cut()
	await until_heard(returns)
	same([joins.size(), losses.size()], [1, 1])
	same(client.own_entity, pawn)
	same(pawn.cues, [&"Cue.Glow"])


func test_joining_again_from_a_signal_clears_the_old_match() -> void:
	await join()
	await use(&"Shine")
	var old := client.own_entity
	var stopped := record(old.cue_removed)
	var removals := record(old.removed)
	var joins := record(client.joined)
	client.player_id = ""
	abilities.ability_activated.connect(client.join.unbind(2))
	abilities.activate(&"Throw")
	await until_heard(joins)
	same(stopped, [[&"Cue.Glow"]])
	same(removals.size(), 1)
	check(client.own_entity != old and client.own_entity.cues.is_empty())
	check(old not in client.get_entities())


func test_it_plays_on_while_the_tree_is_paused() -> void:
	await join()
	get_tree().paused = true
	await use(&"Shine")
	get_tree().paused = false


func test_an_aim_that_is_set_while_updating_counts_in_that_frame() -> void:
	await join()
	client.updating.connect(client.set_aim.bind(1, 0))
	await client.updated
	near(client.own_entity.yaw, 1)


func test_a_spectator_has_no_pawn_of_its_own() -> void:
	await join()
	var watcher := new_client(0)
	watcher.spectate = "all"
	await until(func() -> bool: return watcher.get_entity(client.own_entity.id) != null)
	same(watcher.own_entity, null)
	check(not watcher.get_entity(client.own_entity.id).is_own)


func test_it_lists_the_names_of_the_pack() -> void:
	await join()
	var items := client.get_names(GasworksClient.Names.ITEMS)
	same(items.size(), 3)
	check(&"Bow" in items)
	check(client.has_name(GasworksClient.Names.MONTAGES, &"rOAR"))
	check(not client.has_name(GasworksClient.Names.MONTAGES, &"Bow"))
	check(not client.press(&"Input.Nothing"))


func test_frames_leave_no_memory_behind() -> void:
	await join([GasworksInventory.new(), GasworksMatch.new(), GasworksSpawner.new()])
	await use(&"Shine")
	await use(&"Single")
	var before := OS.get_static_memory_usage()
	const FRAMES := 2000
	for frame in FRAMES:
		client._process(0)
	# Whatever each frame kept would be 16 bytes at the least.
	check(OS.get_static_memory_usage() - before < 8 * FRAMES)


func test_a_handler_that_holds_its_entity_does_not_keep_it_alive() -> void:
	await join()
	await use(&"Build")
	await until(func() -> bool: return find_pawn(&"Wall") != null)
	var wall := _watch(find_pawn(&"Wall"))
	var own := _watch(client.own_entity)
	await use(&"Raze")
	await until(func() -> bool: return wall.get_ref() == null)
	client.free()
	same(own.get_ref(), null)


func test_a_node_with_no_client_says_so() -> void:
	var nodes: Array[Node] = [
		GasworksAbilitySystem.new(),
		GasworksCamera3D.new(),
		GasworksCuePlayer.new(),
		GasworksInput.new(),
		GasworksInventory.new(),
		GasworksLevelMesh.new(),
		GasworksMatch.new(),
		GasworksSpawner.new(),
	]
	for node in nodes:
		add_child(node)
		was_logged('%s: put it under a GasworksClient, or set its "client".' % node.get_path())


func _watch(entity: GasworksEntity) -> WeakRef:
	entity.died.connect(func(_killer_id: int) -> void: print(entity.pawn))
	return weakref(entity)
