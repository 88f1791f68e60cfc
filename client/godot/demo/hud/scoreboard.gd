extends HudPart
## The players, while the action is held and once the match has ended, and the latest kills.

const ROW := 28.0
const KILL_SECONDS := 5.0

var _kills: Array[Vector2i] = []


func _ready() -> void:
	game.killed.connect(_on_killed)


func _draw() -> void:
	var line := Rect2(size.x - 264, 16, 240, ROW)
	for kill in _kills:
		HudStyle.panel(self, line)
		HudStyle.text(self, line.grow_side(SIDE_RIGHT, -135), name_of(kill.y), 14, color_of(kill.y))
		HudStyle.text(self, line, "›", 18)
		HudStyle.text(self, line.grow_side(SIDE_LEFT, -135), name_of(kill.x), 14, color_of(kill.x))
		line.position.y += ROW + 4
	if game.has_ended or Input.is_action_pressed(&"scoreboard"):
		_draw_players()


func _draw_players() -> void:
	for team: int in [1, 2]:
		var row := Rect2(size.x / 2 + (-264 if team == 1 else 4), size.y / 2 + 40, 260, ROW)
		for player in game.players:
			if player.team != team:
				continue
			var color := color_of(player.entity_id) if player.connected else HudStyle.FAINT
			HudStyle.panel(self, row)
			HudStyle.text(self, row.grow(-10), name_of(player.entity_id), 16, color, HudStyle.LEFT)
			HudStyle.text(self, row.grow(-10), str(player.score), 16, color, HudStyle.RIGHT)
			row.position.y += ROW + 4


func _on_killed(victim_id: int, killer_id: int) -> void:
	_kills.append(Vector2i(victim_id, killer_id))
	create_tween().tween_callback(func() -> void: _kills.pop_front()).set_delay(KILL_SECONDS)
