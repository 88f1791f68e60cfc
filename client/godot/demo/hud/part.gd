class_name HudPart
extends Control
## A part of the HUD. It covers the screen, and draws itself anew in each frame.

@onready var client := GasworksClient.find_above(self)
@onready var abilities: GasworksAbilitySystem = %Abilities
@onready var game: GasworksMatch = %Match


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE


func _enter_tree() -> void:
	set_anchors_and_offsets_preset(PRESET_FULL_RECT)


func _process(_delta: float) -> void:
	queue_redraw()


## A player's name, or else what the entity is.
func name_of(entity_id: int) -> String:
	var player := game.get_player(entity_id)
	var entity := client.get_entity(entity_id)
	if player and player.display_name:
		return player.display_name
	return String(entity.pawn) if entity else "Someone"


func color_of(entity_id: int) -> Color:
	var player := game.get_player(entity_id)
	var entity := client.get_entity(entity_id)
	return GasworksPlaceholder.color_of(player.team if player else entity.team if entity else 0)
