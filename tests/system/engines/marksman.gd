extends SceneTree
## The marksman that marksman_godot.sh runs.

var _client := GasworksClient.new()
var _abilities := GasworksAbilitySystem.new()
var _match := GasworksMatch.new()
# The activations whose target data named the Target.
var _claims: Array[int] = []
var _hit := false


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	_client.address = arguments[0]
	_client.match_id = arguments[1]
	_client.display_name = "Godot"
	_client.simulated_latency = 0.15
	_client.closed.connect(_on_closed)
	_client.add_child(_abilities)
	_client.add_child(_match)
	root.add_child(_client)

	await _client.joined
	while _match.players.size() < int(arguments[2]) or _client.get_stats().transport != &"datagram":
		await _client.updated
	await create_timer(1).timeout
	var corrections := await _walk_to_and_fro()
	await _shoot_the_target()

	var stats := _client.get_stats()
	var report := {
		predicting = stats.predicting,
		transport = stats.transport,
		corrections = corrections,
		hit = _hit,
	}
	print(JSON.stringify(report))


func _walk_to_and_fro() -> int:
	var before := _client.get_stats().corrections
	for leg in 6:
		_client.set_move(Vector3.RIGHT if leg % 2 == 0 else Vector3.LEFT)
		await create_timer(0.5).timeout
	_client.set_move(Vector3.ZERO)
	return _client.get_stats().corrections - before


func _shoot_the_target() -> void:
	_abilities.target_data_sent.connect(_on_target_data_sent)
	_abilities.target_data_judged.connect(_on_target_data_judged)
	_client.press(&"Input.Fire")
	while not _hit:
		for entity in _client.get_entities():
			if entity.pawn == &"Target":
				_client.aim_at(entity.position)
		await _client.updated
	_client.release(&"Input.Fire")


func _on_target_data_sent(_ability: StringName, target_id: int, key: int) -> void:
	var target := _client.get_entity(target_id)
	if target and target.pawn == &"Target":
		_claims.append(key)


func _on_target_data_judged(_ability: StringName, result: StringName, key: int) -> void:
	_hit = _hit or (result == &"valid" and key in _claims)


func _on_closed(closure: GasworksClosure) -> void:
	printerr("closed: %s" % closure)
	quit(0 if _hit and _match.has_ended else 1)
