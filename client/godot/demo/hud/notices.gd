extends HudPart
## What stands between the player and play, and the connection's figures.


func _draw() -> void:
	var notice := _notice()
	if notice:
		var band := Rect2(0, size.y * 0.3, size.x, 64)
		draw_rect(band, HudStyle.PANEL)
		HudStyle.text(self, band, notice, 24)
	if client.status == GasworksClient.Status.PLAYING:
		var stats := client.get_stats()
		var figures := "%d ms by %s" % [stats.round_trip * 1000, stats.transport]
		figures += ", predicting" if stats.predicting else ""
		HudStyle.text(self, Rect2(24, 16, 400, 20), figures, 13, HudStyle.TEXT, HudStyle.LEFT)


func _notice() -> String:
	match client.status:
		_ when game.has_ended:
			var result := "Team %d wins" % game.winning_team if game.winning_team else "A draw"
			return result + ". Press Enter to play again."
		GasworksClient.Status.JOINING:
			return "Joining…"
		GasworksClient.Status.RECONNECTING:
			return "Reconnecting…"
		GasworksClient.Status.CLOSED when client.closure:
			return "%s. Press Enter to try again." % client.closure
	return "Respawning…" if client.own_entity and client.own_entity.has_tag(&"State.Dead") else ""
