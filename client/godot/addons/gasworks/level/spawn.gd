class_name GasworksSpawn
extends Marker3D
## Where a pawn enters a [GasworksLevel]. Stand it on the ground; the pawn faces its -Z.

## 0 is for anyone.
@export_range(0, 16, 1, "or_greater") var team := 0
## If set, this is no spawn point for players: the server puts its own pawn of this name here.
@export var server_pawn := &""
## Of the pawn's whole capsule. The server places a pawn by its centre.
@export_range(0.1, 10, 0.01, "or_greater", "suffix:m") var pawn_height := 1.76
