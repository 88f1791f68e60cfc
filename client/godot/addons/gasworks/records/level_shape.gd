@tool
class_name GasworksLevelShape
extends RefCounted
## All that is solid in a level.

## Whether there is an endless plane at Y = 0.
var has_floor: bool
## Of boxes that are aligned with the axes.
var box_centers := PackedVector3Array()
var box_sizes := PackedVector3Array()
## Three corners for each triangle. A triangle is solid from both sides.
var faces := PackedVector3Array()
