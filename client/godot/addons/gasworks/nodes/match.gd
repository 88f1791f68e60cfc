class_name GasworksMatch
extends Node
## The match's clock, scoreboard and result.

## The player's own arrival is told too, as are those who were there first.
signal player_joined(player: GasworksPlayer)
signal player_left(player: GasworksPlayer)
## Anything about [member players] or [member team_scores] is different.
signal scoreboard_changed
## Both are entity ids, for [method get_player]. [param killer_id] is 0 if nobody did it.
signal killed(victim_id: int, killer_id: int)
## [member end_reason], [member winning_team] and [member winner_id] are set.
signal ended

## If not set, the nearest one above this node.
@export var client: GasworksClient

## With [member player_id], this brings the player back to its pawn after the game restarts.
var match_id: String
var player_id: String
## Empty for a bare floor.
var level: StringName
## Seconds since the match began.
var time: float
## In seconds. [constant @GDScript.INF] if there is no limit.
var time_left := INF
var players: Array[GasworksPlayer] = []
## Team 1 first.
var team_scores: Array[int] = []
## The match's own attributes and tags, such as a round's number. Null if the pack gives it none.
var entity: GasworksEntity
var has_ended: bool
## Such as [code]score_limit[/code] or [code]time_limit[/code].
var end_reason: StringName
## 0 if no team won.
var winning_team: int
## The entity that won a match with no teams. With no winner of either kind, it was a draw.
var winner_id: int


func _ready() -> void:
	client = client if client else GasworksClient.find_above(self)
	if not client:
		return
	client.entity_added.connect(_on_entity_added)
	client.entity_removed.connect(_on_entity_removed)
	client.event_received.connect(_on_event_received)
	client.updated.connect(_on_updated)
	for each in client.get_entities():
		_on_entity_added(each)


## The player whose pawn this is. Null if it is nobody's.
func get_player(entity_id: int) -> GasworksPlayer:
	for player in players:
		if player.entity_id == entity_id:
			return player
	return null


## Teams count from 1.
func get_team_score(team: int) -> int:
	return team_scores[team - 1] if team >= 1 and team <= team_scores.size() else 0


func _on_entity_added(added: GasworksEntity) -> void:
	if added.kind == GasworksEntity.Kind.MATCH:
		entity = added


func _on_entity_removed(removed: GasworksEntity) -> void:
	if removed == entity:
		entity = null


func _on_event_received(event: GasworksEvent) -> void:
	if event.kind == GasworksEvent.Kind.KILL:
		killed.emit(event.entity_id, event.other_id)


func _on_updated() -> void:
	var had_ended := has_ended
	if not client._native.read_match(self):
		has_ended = false
	_update_scoreboard()
	if has_ended and not had_ended:
		ended.emit()


func _update_scoreboard() -> void:
	var before: Dictionary[int, GasworksPlayer] = {}
	for player in players:
		before[player.entity_id] = player
	var old_scores := team_scores
	players = []
	team_scores = []
	client._native.read_players(players)
	client._native.read_team_scores(team_scores)

	var differs := team_scores != old_scores
	for player in players:
		var old: GasworksPlayer = before.get(player.entity_id)
		before.erase(player.entity_id)
		differs = differs or not old or not old.equals(player)
		if not old:
			player_joined.emit(player)
	for player: GasworksPlayer in before.values():
		differs = true
		player_left.emit(player)
	if differs:
		scoreboard_changed.emit()
