class_name GasworksEffect
extends RefCounted
## An effect that is active on the player's pawn, as it was in one frame.

var name: StringName
var stacks: int
## In seconds. [constant @GDScript.INF] if it lasts until it is removed.
var time_left: float
## Whether the pawn's tags have switched it off for now.
var inhibited: bool
## The entity that applied it, or 0.
var source_id: int
