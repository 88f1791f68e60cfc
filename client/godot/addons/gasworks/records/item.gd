class_name GasworksItem
extends RefCounted
## What is in one slot of the player's inventory, as it was in one frame.

var name: StringName
var slot: int
var count: int
## Whether it is in the hand or worn.
var equipped: bool
## Its own values, under names such as [code]item.Clip[/code].
var attributes: Dictionary[StringName, float] = {}


func equals(other: GasworksItem) -> bool:
	return (
		name == other.name
		and slot == other.slot
		and count == other.count
		and equipped == other.equipped
		and attributes == other.attributes
	)
