extends Node
## What a test needs: checks, waits, and clients in a match of its own.

const Complaints := preload("complaints.gd")
const PATIENCE_MSEC := 40_000

var complaints: Complaints
## The first player, once [method join] has been called, and its nodes.
var client: GasworksClient
var abilities: GasworksAbilitySystem

var _match_id := ""


func check(condition: bool) -> void:
	if not condition:
		push_error("it is not so")


func same(found: Variant, wanted: Variant) -> void:
	if found != wanted:
		push_error("found %s, wanted %s" % [found, wanted])


func near(found: float, wanted: float, within := 0.01) -> void:
	if not absf(found - wanted) <= within:
		push_error("found %s, wanted %s" % [found, wanted])


func near_point(found: Vector3, wanted: Vector3, within := 0.02) -> void:
	if not found.distance_to(wanted) <= within:
		push_error("found %s, wanted %s" % [found, wanted])


func was_logged(line: String) -> void:
	if not complaints.take(line):
		push_error("this was not logged: " + line)


func until(condition: Callable) -> void:
	var deadline := Time.get_ticks_msec() + PATIENCE_MSEC
	while not condition.call():
		if Time.get_ticks_msec() > deadline:
			push_error("gave up waiting")
			get_tree().quit(1)
		await get_tree().process_frame


## Gives a list that grows by the signal's arguments each time that it is emitted.
func record(emitted: Signal) -> Array[Array]:
	var heard: Array[Array] = []
	emitted.connect(func(...arguments: Array) -> void: heard.append(arguments))
	return heard


func until_heard(heard: Array[Array], times := 1) -> void:
	await until(func() -> bool: return heard.size() >= times)


## What the program prints.
func gasworks(arguments: PackedStringArray) -> String:
	var output: Array[String] = []
	if OS.execute(OS.get_environment("GASWORKS_TEST_PROGRAM"), arguments, output, true) != 0:
		push_error("gasworks %s: %s" % [arguments, output])
	return output[0].strip_edges()


func match_id() -> String:
	if not _match_id:
		_match_id = gasworks(["admin", "create-match"])
	return _match_id


## It joins at the end of the frame.
func new_client(team := 1) -> GasworksClient:
	var added := GasworksClient.new()
	added.name = "Client%d" % team
	added.team = team
	added.match_id = match_id()
	added.player_id = "%s-%d" % [match_id(), get_child_count()]
	add_child(added)
	return added


## Makes the first player, with these nodes under it, but does not wait for it.
func prepare(nodes: Array[Node] = []) -> void:
	client = new_client()
	abilities = GasworksAbilitySystem.new()
	client.add_child(abilities)
	for node in nodes:
		client.add_child(node)


func join(nodes: Array[Node] = []) -> void:
	prepare(nodes)
	await until_playing(client)
	await until(func() -> bool: return find_pawn(&"Dummy") != null)


func until_playing(joining: GasworksClient) -> void:
	await until(func() -> bool: return joining.status == GasworksClient.Status.PLAYING)


func find_pawn(pawn: StringName) -> GasworksEntity:
	for entity in client.get_entities():
		if entity.pawn == pawn:
			return entity
	return null


func find_kind(kind: GasworksEntity.Kind) -> GasworksEntity:
	for entity in client.get_entities():
		if entity.kind == kind:
			return entity
	return null


func until_kind(kind: GasworksEntity.Kind) -> GasworksEntity:
	await until(func() -> bool: return find_kind(kind) != null)
	return find_kind(kind)


## Activates it, and waits until the server has said that it did too.
func use(ability: StringName) -> void:
	var verdicts := record(abilities.activation_judged)
	check(abilities.activate(ability))
	var is_its := func(verdict: Array) -> bool: return verdict[0] == ability
	await until(func() -> bool: return verdicts.any(is_its))
	same(verdicts.filter(is_its)[0][1], &"ok")


## Makes the choice and activates it, until the server takes its target data. It rightly refuses
## a claim that a busy machine has held up.
func land(ability: StringName, choose := func() -> bool: return true) -> void:
	for attempt in 10:
		var verdicts := record(abilities.target_data_judged)
		var chosen: bool = choose.call()
		check(chosen and abilities.activate(ability))
		await until_heard(verdicts)
		if verdicts[0][1] == &"valid":
			return
	push_error("%s never landed" % ability)


## Joins over a slow network, and starts Rage just after a stun that the client cannot know of yet.
func mispredict(nodes: Array[Node], listen: Callable) -> void:
	prepare(nodes)
	client.simulated_latency = 0.8
	await until_playing(client)
	listen.call()
	gasworks(["admin", "apply-effect", client.player_id, "Stun"])
	abilities.activate(&"Rage")
