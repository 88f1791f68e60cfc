extends GasworksEntity3D
## A hero or a turret: it wears its team's colour, flashes when hurt, and falls over when dead.

var _paint := StandardMaterial3D.new()


func _ready() -> void:
	_paint.albedo_color = GasworksPlaceholder.color_of(entity.team)
	for part: MeshInstance3D in find_children("*", "MeshInstance3D"):
		if part.is_in_group(&"team_colored"):
			part.material_override = _paint
	attribute_changed.connect(_on_attribute_changed)
	entity.updated.connect(_lie_down_if_dead)


func _on_attribute_changed(attribute: StringName, value: float, old_value: float) -> void:
	if attribute == &"Health" and value < old_value:
		var color := GasworksPlaceholder.color_of(entity.team)
		create_tween().tween_property(_paint, "albedo_color", color, 0.2).from(Color.WHITE)


func _lie_down_if_dead() -> void:
	if entity.has_tag(&"State.Dead"):
		rotation.x = PI / 2
		position.y -= entity.height / 2 - entity.radius
