class_name GasworksInventory
extends Node
## What the player carries. Abilities change it; see [method GasworksAbilitySystem.choose_slot].

## Anything about [member items] is different, an item's ammunition too.
signal changed
## One slot is different. [param item] is null if it is now empty.
signal slot_changed(slot: int, item: GasworksItem)
## An item has been taken in hand, or put on.
signal item_equipped(item: GasworksItem)

## If not set, the nearest one above this node.
@export var client: GasworksClient

## By slot. Empty slots are left out.
var items: Dictionary[int, GasworksItem] = {}


func _ready() -> void:
	client = client if client else GasworksClient.find_above(self)
	if client:
		client.updated.connect(_on_updated)


## Null if the slot is empty.
func get_item(slot: int) -> GasworksItem:
	return items.get(slot)


## How many the player has, in all slots.
func count(item: StringName) -> int:
	var total := 0
	for each: GasworksItem in items.values():
		if each.name.nocasecmp_to(item) == 0:
			total += each.count
	return total


func _on_updated() -> void:
	var carried: Array[GasworksItem] = []
	client._native.read_inventory(carried)
	var before := items
	items = {}
	for item in carried:
		items[item.slot] = item

	var differs := false
	for slot in before:
		if slot not in items:
			differs = true
			slot_changed.emit(slot, null)
	for item in carried:
		var old: GasworksItem = before.get(item.slot)
		if old and old.equals(item):
			continue
		differs = true
		slot_changed.emit(item.slot, item)
		if item.equipped and not (old and old.equipped and old.name == item.name):
			item_equipped.emit(item)
	if differs:
		changed.emit()
