extends HudPart
## The player's health and charge, against the pack's bounds, and the effects on it.


func _draw() -> void:
	var own := client.own_entity
	if not own:
		return
	var area := Rect2(24, size.y - 124, 300, 100)
	HudStyle.panel(self, area)
	var title := Rect2(area.position + Vector2(16, 8), Vector2(268, 32))
	var health := ceili(own.get_attribute(&"Health"))
	var figures := "%d / %d" % [health, own.get_attribute_max(&"Health")]
	HudStyle.text(self, title, own.pawn, 22, color_of(own.id).lightened(0.2), HudStyle.LEFT)
	HudStyle.text(self, title, figures, 20, HudStyle.TEXT, HudStyle.RIGHT)
	_draw_attribute(&"Health", Rect2(40, area.position.y + 46, 268, 20), HudStyle.HEALTH)
	_draw_attribute(&"Charge", Rect2(40, area.position.y + 74, 268, 10), HudStyle.ACCENT)
	_draw_effects(Rect2(area.position + Vector2(4, -28), Vector2(300, 24)))


func _draw_attribute(attribute: StringName, area: Rect2, color: Color) -> void:
	var own := client.own_entity
	HudStyle.bar(self, area, own.get_attribute(attribute) / own.get_attribute_max(attribute), color)


func _draw_effects(line: Rect2) -> void:
	for effect in abilities.effects:
		if effect.name.begins_with("Cooldown.") or is_inf(effect.time_left):
			continue
		var label := "%s  %.1f s" % [effect.name.capitalize(), effect.time_left]
		HudStyle.text(self, line, label, 16, HudStyle.ACCENT, HudStyle.LEFT)
		line.position.y -= line.size.y
