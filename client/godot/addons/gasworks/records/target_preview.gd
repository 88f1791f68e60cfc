class_name GasworksTargetPreview
extends RefCounted
## What confirming an ability's targeting would pick now, for a reticle.

var ability: StringName
var actor_ids: Array[int] = []
var has_location: bool
var location: Vector3
