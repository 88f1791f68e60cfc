extends MeshInstance3D
## The ring round the hill, in the colour of the team that holds it.

@export var game: GasworksMatch


func _process(_delta: float) -> void:
	var holder := int(game.entity.get_attribute(&"HillOwner")) if game.entity else 0
	var light := material_override as StandardMaterial3D
	light.albedo_color = GasworksPlaceholder.color_of(holder) if holder else Color.WHITE
