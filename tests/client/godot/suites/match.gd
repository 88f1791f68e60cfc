extends "../support/suite.gd"


func test_it_has_the_clock_and_its_own_attributes() -> void:
	var game := GasworksMatch.new()
	await join([game])
	same([game.match_id, game.player_id, game.level], [match_id(), client.player_id, &"Lab"])
	near(game.time + game.time_left, 600, 0.1)
	await until(func() -> bool: return game.entity != null)
	same(game.entity.get_attribute(&"Wind"), 3.0)
	check(not game.has_ended)


func test_players_come_and_go_under_their_own_names() -> void:
	var game := GasworksMatch.new()
	await join([game])
	var arrivals := record(game.player_joined)
	var departures := record(game.player_left)
	var other := new_client(2)
	other.display_name = "[b]Zoë 名[/b] %s"
	await until_heard(arrivals)
	await until_playing(other)
	var player: GasworksPlayer = arrivals[0][0]
	same([player.display_name, player.team, player.connected], [other.display_name, 2, true])
	same([player.entity_id, game.players.size()], [other.own_entity.id, 2])

	# Were the goodbye not sent, the pawn would first be shown as waiting for its player.
	other.free()
	await until_heard(departures)
	var gone: GasworksPlayer = departures[0][0]
	same([gone.entity_id, gone.connected], [player.entity_id, true])
	same(game.get_player(player.entity_id), null)


func test_a_kill_scores_and_the_end_names_the_winner() -> void:
	var game := GasworksMatch.new()
	await join([game])
	var other := new_client(2)
	await until_playing(other)
	var victim := other.own_entity
	await until(func() -> bool: return client.get_entity(victim.id) != null)
	var kills := record(game.killed)
	var deaths := record(victim.died)
	var changes := record(game.scoreboard_changed)
	var ends := record(game.ended)

	await land(&"Execute", func() -> bool: return abilities.choose_actors(&"Execute", [victim.id]))
	await until(func() -> bool: return kills and deaths and game.get_team_score(1) > 0)
	same([kills, deaths], [[[victim.id, client.own_entity.id]], [[client.own_entity.id]]])
	same([game.team_scores, game.get_team_score(3), changes.size()], [[2, 0], 0, 1])
	same(game.get_player(client.own_entity.id).score, 2)

	abilities.activate(&"Win")
	await until(func() -> bool: return client.closure != null)
	same([ends.size(), game.has_ended, game.winning_team], [1, true, 1])
	check(game.end_reason != &"")
	same(client.closure.reason, &"match_ended")


func test_a_node_elsewhere_and_later_catches_up() -> void:
	await join()
	await until_kind(GasworksEntity.Kind.MATCH)
	var game := GasworksMatch.new()
	var spawner := GasworksSpawner.new()
	var level := GasworksLevelMesh.new()
	for node: Node in [game, spawner, level]:
		node.set(&"client", client)
		add_child(node)
	await client.updated
	check(game.entity != null and game.players.size() == 1)
	check(spawner.get_entity_node(client.own_entity.id) != null)
	check(level.mesh != null)
