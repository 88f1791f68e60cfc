extends HudPart
## A tile for each ability that an action is bound to. All that it says comes from the pack.

const TILE := Vector2(120, 100)
const GAP := 10.0

@onready var _controls: GasworksInput = %Input


func _draw() -> void:
	var corner := size - Vector2(24 - GAP + _controls.actions.size() * (TILE.x + GAP), 24 + TILE.y)
	for action in _controls.actions:
		for ability in abilities.abilities:
			if ability.input == _controls.actions[action]:
				_draw_tile(Rect2(corner, TILE), ability, _key_of(action))
		corner.x += TILE.x + GAP


func _draw_tile(tile: Rect2, ability: GasworksAbility, key: String) -> void:
	var usable := ability.can_activate() or ability.active
	HudStyle.panel(self, tile, HudStyle.PANEL, HudStyle.ACCENT if usable else Color.TRANSPARENT)
	var shade := tile.grow(-4)
	shade = shade.grow_side(SIDE_TOP, -shade.size.y * (1 - ability.get_cooldown_ratio()))
	draw_rect(shade, Color(1, 1, 1, 0.14))
	var color := HudStyle.TEXT if usable else HudStyle.FAINT
	HudStyle.text(self, tile.grow_individual(0, -8, 0, -58), key, 24, color)
	HudStyle.text(self, tile.grow_individual(0, -46, 0, -34), ability.name.capitalize(), 14, color)
	HudStyle.text(self, tile.grow_side(SIDE_TOP, -60), _caption_of(ability), 13, HudStyle.ACCENT)


func _caption_of(ability: GasworksAbility) -> String:
	if ability.result == &"on_cooldown":
		return "%.1f s" % ability.cooldown_left
	if ability.result == &"blocked_tags":
		return "blocked"
	var facts := PackedStringArray()
	for attribute in ability.costs:
		facts.append("%d %s" % [ability.costs[attribute], attribute])
	if ability.max_charges > 1:
		facts.append("%d of %d" % [ability.charges, ability.max_charges])
	if ability.targeting_range > 0:
		facts.append("%d m" % ability.targeting_range)
	if ability.cooldown >= 1:
		facts.append("every %d s" % ability.cooldown)
	return ", ".join(facts)


func _key_of(action: StringName) -> String:
	var key := InputMap.action_get_events(action)[0] as InputEventKey
	return OS.get_keycode_string(key.physical_keycode) if key else "Click"
