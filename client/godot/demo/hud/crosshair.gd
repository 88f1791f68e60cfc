extends HudPart
## The crosshair, with a marker for each hit. A hit that the server refuses loses its marker.

const MARKER_SECONDS := 0.25

var _marker_left := 0.0


func _ready() -> void:
	abilities.target_data_sent.connect(_on_target_data_sent)
	abilities.target_data_judged.connect(_on_target_data_judged)


func _process(delta: float) -> void:
	_marker_left -= delta
	super(delta)


func _draw() -> void:
	if not client.own_entity:
		return
	var middle := size / 2
	for direction: Vector2 in [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]:
		draw_line(middle + direction * 5, middle + direction * 12, Color.WHITE, 2)
		if _marker_left > 0:
			var slant := direction.rotated(PI / 4)
			draw_line(middle + slant * 12, middle + slant * 22, HudStyle.ACCENT, 2.5, true)


func _on_target_data_sent(_ability: StringName, target_id: int, _key: int) -> void:
	if target_id:
		_marker_left = MARKER_SECONDS


func _on_target_data_judged(_ability: StringName, result: StringName, _key: int) -> void:
	if result != &"valid":
		_marker_left = 0
