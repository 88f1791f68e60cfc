class_name GasworksCamera3D
extends Camera3D
## A first-person camera. It sits at the pawn's eyes, and the pawn aims where it looks.
##
## For another view, use any camera, and call [method GasworksClient.aim_at] from
## [signal GasworksClient.updating].

const MAX_PITCH := deg_to_rad(89.0)

## If not set, the nearest one above this node.
@export var client: GasworksClient
## Whether a click captures the mouse, and [code]ui_cancel[/code] frees it. The mouse turns the
## camera only while it is captured.
@export var capture_mouse := true
## The turn for each pixel that the mouse moves.
@export_range(0.01, 1, 0.01, "radians_as_degrees") var mouse_sensitivity := deg_to_rad(0.12)

@export_group("Stick", "look_")
## Actions that turn the camera, for a gamepad. Set all four, or none.
@export var look_up := &""
@export var look_down := &""
@export var look_left := &""
@export var look_right := &""
## The turn in a second, with the stick pushed all the way.
@export_range(10, 720, 1, "radians_as_degrees") var look_speed := PI


func _init() -> void:
	process_mode = PROCESS_MODE_PAUSABLE
	top_level = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func _ready() -> void:
	client = client if client else GasworksClient.find_above(self)
	if not client:
		return
	client.entity_added.connect(_on_entity_added)
	client.updating.connect(_on_updating)
	client.updated.connect(_on_updated)
	if client.own_entity:
		_on_entity_added(client.own_entity)


func _process(delta: float) -> void:
	if look_up and current:
		turn(Input.get_vector(look_left, look_right, look_up, look_down) * look_speed * delta)


func _unhandled_input(event: InputEvent) -> void:
	if not current:
		return
	var motion := event as InputEventMouseMotion
	if motion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		turn(motion.screen_relative * mouse_sensitivity)
	elif capture_mouse and event is InputEventMouseButton and event.is_pressed():
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif capture_mouse and event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


## Turns to the right by [code]angles.x[/code], and down by [code]angles.y[/code], in radians.
func turn(angles: Vector2) -> void:
	rotation.y = wrapf(rotation.y - angles.x, -PI, PI)
	rotation.x = clampf(rotation.x - angles.y, -MAX_PITCH, MAX_PITCH)


func _on_entity_added(entity: GasworksEntity) -> void:
	if entity.is_own:
		transform = entity.get_eyes()


func _on_updating() -> void:
	if client.own_entity and current:
		client.set_aim(rotation.y, rotation.x)


func _on_updated() -> void:
	if client.own_entity:
		position = client.own_entity.get_eyes().origin
