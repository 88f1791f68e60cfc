class_name GasworksPlayer
extends RefCounted
## A line of the scoreboard.

## Another player typed this. Show it in a [Label], and never as BBCode.
var display_name: String
## Its pawn, which [method GasworksClient.get_entity] has while it can be seen.
var entity_id: int
## 0 is no team.
var team: int
var score: int
## False while the server waits for it to come back.
var connected: bool


func equals(other: GasworksPlayer) -> bool:
	return (
		display_name == other.display_name
		and entity_id == other.entity_id
		and team == other.team
		and score == other.score
		and connected == other.connected
	)
