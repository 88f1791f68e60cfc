extends "../support/suite.gd"
## Plays the demo on a screen, by its keys and its mouse, against players that the test moves.

const CAST: Dictionary[String, Array] = {
	"Brandt": [&"Warden", 2, Vector3(-0.6, 0, -1)],
	"Mika": [&"Tinker", 2, Vector3(2.2, 0, -2.5)],
	"Wren": [&"Shade", 2, Vector3(-3.4, 0, -2.8)],
	"Oda": [&"Tinker", 1, Vector3(-3.2, 0, 2.6)],
}

var _camera: GasworksCamera3D
var _game: GasworksMatch
var _others: Dictionary[String, GasworksClient] = {}


func test_a_player_changes_hero_walks_to_the_hill_and_fights() -> void:
	await _start_demo()
	_press(KEY_2)
	await until(func() -> bool: return client.own_entity.pawn == &"Tinker")
	_press(KEY_1)
	await until(func() -> bool: return client.own_entity.pawn == &"Warden")
	await _look_about_with_the_mouse()

	_bring_on_the_others()
	await until(_game.entity.has_tag.bind(&"Round.Live"))
	for player in _others:
		var place: Vector3 = CAST[player][2]
		@warning_ignore("missing_await")
		_walk_other_to(_others[player], place)
	for waypoint: Vector3 in [Vector3(7, 0, 17), Vector3(7, 0, 12), Vector3(1.2, 0, 4)]:
		await _walk_to(waypoint)
	await until(func() -> bool: return _others.values().all(_has_arrived))
	_send_key(KEY_TAB, true)
	await _fight()
	_send_key(KEY_TAB, false)
	await _check_the_picture()


func _start_demo() -> void:
	# Drawing in software is slow, so only the last frame is drawn.
	RenderingServer.render_loop_enabled = false
	var demo := (load("res://main.tscn") as PackedScene).instantiate()
	client = demo.get_node(^"%Client")
	client.match_id = match_id()
	client.team = 1
	client.simulated_latency = 0.06
	abilities = demo.get_node(^"%Abilities")
	_game = demo.get_node(^"%Match")
	_camera = client.get_node(^"Camera")
	add_child(demo)
	await until_playing(client)
	await until(func() -> bool: return _game.entity != null)


func _look_about_with_the_mouse() -> void:
	var yaw := _camera.rotation.y
	_move_mouse(Vector2(100, 0))
	near(_camera.rotation.y, yaw)
	_click(true)
	_click(false)
	same(Input.mouse_mode, Input.MOUSE_MODE_CAPTURED)
	_move_mouse(Vector2(100, 0))
	near(_camera.rotation.y, yaw - 100 * _camera.mouse_sensitivity)
	_press(KEY_ESCAPE)
	same(Input.mouse_mode, Input.MOUSE_MODE_VISIBLE)
	await client.updated


func _bring_on_the_others() -> void:
	for player in CAST:
		var team: int = CAST[player][1]
		var other := new_client(team)
		other.display_name = player
		other.pawn = CAST[player][0]
		_others[player] = other


func _walk_other_to(other: GasworksClient, place: Vector3) -> void:
	await until(func() -> bool: return other.own_entity != null)
	var side := -1 if other.team == 2 else 1
	var round_the_screen: Array = [Vector3(-7, 0, 17), Vector3(-7, 0, 12), Vector3(-2, 0, 8)]
	var route := round_the_screen.map(func(point: Vector3) -> Vector3: return point * side)
	for waypoint: Vector3 in route + [place]:
		while _way_to(other, waypoint).length() > 0.3:
			other.set_move(_way_to(other, waypoint).limit_length(1))
			await other.updated
	other.set_move(Vector3.ZERO)


func _has_arrived(other: GasworksClient) -> bool:
	var place: Vector3 = CAST[other.display_name][2]
	return _way_to(other, place).length() < 1


func _way_to(walker: GasworksClient, place: Vector3) -> Vector3:
	return (place - walker.own_entity.position).slide(Vector3.UP)


func _walk_to(place: Vector3) -> void:
	_send_key(KEY_W, true)
	await until(
		func() -> bool:
			_camera.look_at(_camera.global_position + _way_to(client, place))
			return _way_to(client, place).length() < 0.6
	)
	_send_key(KEY_W, false)


func _fight() -> void:
	for other: GasworksClient in _others.values():
		other.aim_at(client.own_entity.position if other.team == 2 else Vector3(0, 1, -2))
	_others["Oda"].press(&"Input.First")
	_others["Wren"].press(&"Input.Attack")
	await until(func() -> bool: return client.own_entity.get_attribute(&"Health") < 170)
	_others["Wren"].release(&"Input.Attack")
	await until(func() -> bool: return find_pawn(&"Turret") != null)

	_camera.look_at(_camera.global_position + Vector3(0, 5, -1))
	await client.updated
	_press(KEY_E)
	await until(func() -> bool: return abilities.get_ability(&"Hook").result == &"on_cooldown")
	var brandt := client.get_entity(_others["Brandt"].own_entity.id)
	_camera.look_at(brandt.position + Vector3.UP * 0.3)
	_click(true)
	await until(func() -> bool: return client.own_entity.get_attribute(&"Charge") > 15)
	await until_heard(record(abilities.target_data_sent))
	check(brandt.get_attribute(&"Health") < 200)


func _check_the_picture() -> void:
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	var picture := get_viewport().get_texture().get_image()
	var health_bar := picture.get_pixel(44, picture.get_height() - 68)
	near_point(Vector3(health_bar.r, health_bar.g, health_bar.b), Vector3(0.435, 0.863, 0.549))
	var path := OS.get_environment("GASWORKS_TEST_SCREENSHOT")
	if path:
		same(picture.save_png(path), OK)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _send_key(key: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = pressed
	_send(event)


func _press(key: Key) -> void:
	_send_key(key, true)
	_send_key(key, false)


func _click(pressed: bool) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = pressed
	_send(event)


func _move_mouse(by: Vector2) -> void:
	var event := InputEventMouseMotion.new()
	event.screen_relative = by
	_send(event)
