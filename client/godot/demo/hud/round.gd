extends HudPart
## The teams' scores, the round's clock and the hill, from the match's own attributes and tags.


func _draw() -> void:
	if not game.entity:
		return
	var clock := Rect2(size.x / 2 - 80, 16, 160, 56)
	HudStyle.panel(self, clock)
	HudStyle.text(self, clock.grow_side(SIDE_BOTTOM, -22), _clock_text(), 22)
	HudStyle.text(self, clock.grow_side(SIDE_TOP, -30), _hill_text(), 13, HudStyle.FAINT)
	for team: int in [1, 2]:
		var score := Rect2(clock.position.x - 64 if team == 1 else clock.end.x + 8, 16, 56, 56)
		HudStyle.panel(self, score, GasworksPlaceholder.color_of(team).darkened(0.2))
		HudStyle.text(self, score, str(game.get_team_score(team)), 30, Color.WHITE)
	var claimant := int(game.entity.get_attribute(&"HillClaimant"))
	if claimant:
		var progress := game.entity.get_attribute(&"HillProgress")
		var color := GasworksPlaceholder.color_of(claimant)
		HudStyle.bar(self, Rect2(clock.position.x, 78, 160, 6), progress, color)


func _clock_text() -> String:
	if game.entity.has_tag(&"Round.Overtime"):
		return "Overtime"
	if game.entity.has_tag(&"Round.Live"):
		var seconds := maxi(ceili(game.entity.get_attribute(&"RoundEndsAt") - game.time), 0)
		return "%d:%02d" % [seconds / 60.0, seconds % 60]
	return "Warm-up" if game.entity.has_tag(&"Round.WarmUp") else "Waiting"


func _hill_text() -> String:
	if not game.entity.has_tag(&"Round.Live"):
		return "1, 2 or 3 changes hero"
	if game.entity.get_attribute(&"HillContested"):
		return "The hill is contested"
	var holder := int(game.entity.get_attribute(&"HillOwner"))
	if holder == 0 or not client.own_entity:
		return "Take the hill"
	return "Your team has the hill" if holder == client.own_entity.team else "They have the hill"
