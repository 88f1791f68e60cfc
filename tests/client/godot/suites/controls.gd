extends "../support/suite.gd"

const KEYS: Dictionary[StringName, Key] = {
	&"duck": KEY_C,
	&"kneel": KEY_V,
	&"fire": KEY_F,
	&"back_out": KEY_X,
}

var _controls := GasworksInput.new()
var _camera := GasworksCamera3D.new()


func _ready() -> void:
	for action in KEYS:
		InputMap.add_action(action)
		InputMap.action_add_event(action, _key(KEYS[action], true))
	_controls.name = "Input"
	_controls.actions = {
		&"duck": &"Input.Crouch",
		&"kneel": &"Input.Crouch",
		&"fire": &"input.fire",
	}


func _exit_tree() -> void:
	for key: Key in KEYS.values() + [KEY_UP, KEY_RIGHT]:
		_send(key, false)
	for action in KEYS:
		InputMap.erase_action(action)


func test_a_tag_is_down_while_any_of_its_actions_is() -> void:
	await join([_controls, _camera])
	_send(KEY_C, true)
	_send(KEY_V, true)
	await until(_is_crouched)
	_send(KEY_C, false)
	await use(&"Shine")
	check(_is_crouched())
	_send(KEY_V, false)
	await until(_stands)


func test_two_taps_within_one_frame_both_count() -> void:
	_controls.actions = {&"fire": &"Input.Shine"}
	await join([_controls, _camera])
	_tap(KEY_F)
	_tap(KEY_F)
	await until(func() -> bool: return abilities.get_stacks(&"Glow") == 2)


func test_turning_it_off_or_pausing_lets_go() -> void:
	await join([_controls, _camera])
	_send(KEY_C, true)
	await until(_is_crouched)
	_controls.enabled = false
	await until(_stands)
	_send(KEY_V, true)
	await use(&"Shine")
	check(_stands())

	_controls.enabled = true
	_send(KEY_V, false)
	_send(KEY_V, true)
	await until(_is_crouched)
	get_tree().paused = true
	await until(_stands)
	get_tree().paused = false


func test_a_release_that_the_gui_swallows_still_counts() -> void:
	await join([_controls, _camera])
	_send(KEY_C, true)
	await until(_is_crouched)
	var chat := Control.new()
	chat.focus_mode = Control.FOCUS_ALL
	chat.gui_input.connect(chat.accept_event.unbind(1))
	add_child(chat)
	chat.grab_focus()
	_send(KEY_C, false)
	await until(_stands)


func test_the_camera_starts_as_the_pawn_spawned_and_leads_its_aim() -> void:
	await join([_controls, _camera])
	near_point(_camera.global_position, Vector3(2, 1.52, -1))
	near_point(-_camera.global_basis.z, Vector3.RIGHT)
	_camera.turn(Vector2(PI / 2, 0.5))
	await client.updated
	near_point(-client.own_entity.get_eyes().basis.z, Vector3(0, -sin(0.5), cos(0.5)))
	_camera.turn(Vector2(0, -10))
	near(_camera.rotation.x, GasworksCamera3D.MAX_PITCH)


func test_a_stick_turns_the_camera() -> void:
	_camera.look_up = &"ui_page_up"
	_camera.look_down = &"ui_page_down"
	_camera.look_left = &"ui_home"
	_camera.look_right = &"ui_end"
	await join([_controls, _camera])
	Input.action_press(&"ui_page_up")
	await until(func() -> bool: return client.own_entity.pitch > 0.3)
	Input.action_release(&"ui_page_up")


func test_walking_follows_the_camera() -> void:
	await join([_controls, _camera])
	var start := client.own_entity.position
	_camera.turn(Vector2(PI / 2, 1.5))
	_send(KEY_UP, true)
	_send(KEY_RIGHT, true)
	await until(func() -> bool: return client.own_entity.position.distance_to(start) > 1)
	near_point(start.direction_to(client.own_entity.position), Vector3(-1, 0, 1).normalized())
	near_point(_camera.global_position, client.own_entity.get_eyes().origin)


func test_fire_confirms_targeting_and_otherwise_fires() -> void:
	_controls.targeting_confirm = &"fire"
	_controls.targeting_cancel = &"back_out"
	await join([_controls, _camera])
	var claims := record(abilities.target_data_sent)
	var activations := record(abilities.activation_judged)
	var ends := record(abilities.targeting_ended)
	await use(&"Single")
	_tap(KEY_X)
	await until_heard(ends)
	await use(&"Single")
	_tap(KEY_F)
	await until_heard(claims)
	_tap(KEY_F)
	await until_heard(activations, 3)
	same(claims.map(_first), [&"Single", &"Shoot"])
	same(activations.map(_first), [&"Single", &"Single", &"Shoot"])


func test_wrong_names_are_logged() -> void:
	_controls.actions = {&"fire": &"Input.Fyre", &"leap": &"Input.Fire"}
	await join([_controls, _camera])
	_tap(KEY_F)
	was_logged('/root/Suite/Client1/Input: the Input Map has no action "leap".')
	var advice := '"Input.Fyre" is not among the pack\'s tags; did you mean "Input.Fire"?'
	was_logged("/root/Suite/Client1/Input: " + advice)


func _is_crouched() -> bool:
	return client.own_entity.crouched


func _stands() -> bool:
	return not client.own_entity.crouched


func _first(arguments: Array) -> Variant:
	return arguments[0]


func _key(key: Key, pressed: bool) -> InputEventKey:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = pressed
	return event


func _send(key: Key, pressed: bool) -> void:
	Input.parse_input_event(_key(key, pressed))
	Input.flush_buffered_events()


func _tap(key: Key) -> void:
	_send(key, true)
	_send(key, false)
