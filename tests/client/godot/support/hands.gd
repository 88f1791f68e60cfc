extends Node
## Stands in for the reader of the docs: it walks a step, and then clicks until it is killed.


func _ready() -> void:
	await get_tree().process_frame
	var camera := get_viewport().get_camera_3d()
	while camera.global_position.y < 1:
		await get_tree().process_frame
	var start := camera.global_position
	_send_key(KEY_UP, true)
	while camera.global_position.z > start.z - 0.5:
		await get_tree().process_frame
	_send_key(KEY_UP, false)
	while true:
		for pressed: bool in [true, false]:
			var click := InputEventMouseButton.new()
			click.button_index = MOUSE_BUTTON_LEFT
			click.pressed = pressed
			Input.parse_input_event(click)
			await get_tree().create_timer(0.1).timeout


func _send_key(key: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = pressed
	Input.parse_input_event(event)
