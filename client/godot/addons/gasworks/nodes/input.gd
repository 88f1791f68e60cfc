class_name GasworksInput
extends Node
## Turns the project's input actions into the pack's input tags, and into walking.
##
## Presses are taken from [method Node._unhandled_input], so a click on a button fires nothing.
## While it is not [member enabled], or is paused, the pawn stands still and holds nothing down.

## If not set, the nearest one above this node.
@export var client: GasworksClient
## Turn it off for a menu or a chat box.
@export var enabled := true
## From an action of the Input Map to an input tag, such as [code]fire[/code] to
## [code]Input.Fire[/code].
@export var actions: Dictionary[StringName, StringName] = {}

@export_group("Walking", "move_")
## Walking is relative to the current camera. With this one empty, call
## [method GasworksClient.set_move] yourself.
@export var move_forward := &"ui_up"
@export var move_back := &"ui_down"
@export var move_left := &"ui_left"
@export var move_right := &"ui_right"

@export_group("Targeting", "targeting_")
## While targeting waits for the player, this action confirms it and does nothing else.
@export var targeting_confirm := &""
## While targeting waits for the player, this action cancels it and does nothing else.
@export var targeting_cancel := &""

# From an action that is down to the tag that it pressed.
var _held: Dictionary[StringName, StringName] = {}


func _init() -> void:
	process_mode = PROCESS_MODE_PAUSABLE


func _ready() -> void:
	client = client if client else GasworksClient.find_above(self)
	if not client:
		set_process_unhandled_input(false)
		return
	client.updating.connect(_on_updating)
	client.joined.connect(_on_joined)


func _exit_tree() -> void:
	if is_instance_valid(client):
		_let_go(true)
		if move_forward:
			client.set_move(Vector3.ZERO)


func _unhandled_input(event: InputEvent) -> void:
	if not enabled or _answer_targeting(event):
		return
	for action in actions:
		if not InputMap.has_action(action):
			continue
		if event.is_action_released(action):
			_release(action)
		elif event.is_action_pressed(action) and action not in _held:
			if actions[action] in _held.values() or client.press(actions[action]):
				_held[action] = actions[action]


func _on_joined() -> void:
	_held.clear()
	var used: Array = actions.keys() + _walking_actions() + [targeting_confirm, targeting_cancel]
	for action: StringName in used:
		if action and not InputMap.has_action(action):
			push_error('%s: the Input Map has no action "%s".' % [get_path(), action])
	GasworksNames.warn_of_unknown(self, client, GasworksClient.Names.TAGS, actions.values())


func _on_updating() -> void:
	if not is_inside_tree():
		return
	var listening := enabled and can_process()
	# A release that the GUI swallowed never gets to _unhandled_input.
	_let_go(not listening)
	if move_forward and _walking_actions().all(InputMap.has_action):
		client.set_move(_walking_direction() if listening else Vector3.ZERO)


func _answer_targeting(event: InputEvent) -> bool:
	var confirms := _presses(event, targeting_confirm)
	if not confirms and not _presses(event, targeting_cancel):
		return false
	var previews: Array[GasworksTargetPreview] = []
	client._native.read_targeting(previews)
	if previews.is_empty():
		return false
	return client._native.confirm_targeting() if confirms else client._native.cancel_targeting()


func _presses(event: InputEvent, action: StringName) -> bool:
	return InputMap.has_action(action) and event.is_action_pressed(action)


func _let_go(of_everything: bool) -> void:
	for action: StringName in _held.keys():
		if of_everything or not Input.is_action_pressed(action):
			_release(action)


# A tag stays down for as long as any of its actions does.
func _release(action: StringName) -> void:
	var tag: StringName = _held.get(action, &"")
	if _held.erase(action) and tag not in _held.values():
		client.release(tag)


func _walking_actions() -> Array[StringName]:
	return [move_forward, move_back, move_left, move_right]


func _walking_direction() -> Vector3:
	var stick := Input.get_vector(move_left, move_right, move_back, move_forward)
	var camera := get_viewport().get_camera_3d()
	# A camera's right stays level even when it looks straight down.
	var right := camera.global_basis.x.slide(Vector3.UP).normalized() if camera else Vector3.RIGHT
	return right * stick.x + Vector3.UP.cross(right) * stick.y
