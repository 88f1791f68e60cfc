class_name GasworksAbilitySystem
extends Node
## The player's own abilities, effects and targeting, for a HUD.
##
## Each command returns false, and does nothing, if the client is not playing or the pack has no
## such name.

signal attribute_changed(attribute: StringName, value: float, old_value: float)
signal tag_added(tag: StringName)
signal tag_removed(tag: StringName)

signal ability_granted(ability: GasworksAbility)
signal ability_revoked(ability: GasworksAbility)
## The player's input has started it: at once, if that was predicted. [param key] tells one
## activation from another.
signal ability_activated(ability: StringName, key: int)
## An activation that was predicted did not happen.
signal ability_undone(ability: StringName, key: int)
## The server's verdict: [code]ok[/code], or the reason for refusing.
signal activation_judged(ability: StringName, result: StringName, key: int)
signal cooldown_started(ability: GasworksAbility)
signal cooldown_ended(ability: GasworksAbility)

signal effect_added(effect: StringName)
signal effect_removed(effect: StringName)
## The stacks are those of all its instances together.
signal effect_stacks_changed(effect: StringName, stacks: int)

## An ability waits for [method confirm_targeting]. [member previews] says what that would pick.
signal targeting_started(ability: StringName)
signal targeting_ended(ability: StringName)
## The client has claimed a hit on an actor: the time for a hit marker. It comes once for each hit,
## or once with [param target_id] 0 if there is none.
signal target_data_sent(ability: StringName, target_id: int, key: int)
## The server's verdict: [code]valid[/code], or the reason for refusing.
signal target_data_judged(ability: StringName, result: StringName, key: int)

## If not set, the nearest one above this node.
@export var client: GasworksClient

## This frame's. The next frame has new objects, so do not keep them.
var abilities: Array[GasworksAbility] = []
## This frame's, likewise.
var effects: Array[GasworksEffect] = []
## This frame's, likewise.
var previews: Array[GasworksTargetPreview] = []


func _ready() -> void:
	client = client if client else GasworksClient.find_above(self)
	if not client:
		return
	client.event_received.connect(_on_event_received)
	client.entity_added.connect(_on_entity_added)
	client.updated.connect(_on_updated)
	if client.own_entity:
		_on_entity_added(client.own_entity)


## Null unless the player has it.
func get_ability(ability: StringName) -> GasworksAbility:
	for each in abilities:
		if each.name.nocasecmp_to(ability) == 0:
			return each
	return null


## Of all the effect's instances together. 0 if it is not active.
func get_stacks(effect: StringName) -> int:
	var stacks := 0
	for each in effects:
		if each.name.nocasecmp_to(effect) == 0:
			stacks += each.stacks
	return stacks


## Starts an ability with no input tag.
func activate(ability: StringName) -> bool:
	return client._native.activate(ability)


## The pack's [code]security[/code] must allow it.
func cancel_ability(ability: StringName) -> bool:
	return client._native.cancel_ability(ability)


func confirm_targeting() -> bool:
	return client._native.confirm_targeting()


func cancel_targeting() -> bool:
	return client._native.cancel_targeting()


## Target data is made from the aim. This, like each [code]choose[/code] method, puts the player's
## own choice in place of the ability's next.
func choose_actors(ability: StringName, entity_ids: Array[int]) -> bool:
	return client._native.choose_actors(ability, entity_ids)


func choose_location(ability: StringName, point: Vector3) -> bool:
	return client._native.choose_location(ability, point)


func choose_enum(ability: StringName, value: StringName) -> bool:
	return client._native.choose_enum(ability, value)


func choose_slot(ability: StringName, slot: int) -> bool:
	return slot >= 0 and client._native.choose_slot(ability, slot)


func choose_struct(ability: StringName, fields: Dictionary[StringName, float]) -> bool:
	return client._native.choose_struct(ability, fields)


func _on_entity_added(entity: GasworksEntity) -> void:
	if entity.is_own:
		entity.attribute_changed.connect(_on_attribute_changed)
		entity.tag_added.connect(func(tag: StringName) -> void: tag_added.emit(tag))
		entity.tag_removed.connect(func(tag: StringName) -> void: tag_removed.emit(tag))


func _on_attribute_changed(attribute: StringName, value: float, old_value: float) -> void:
	attribute_changed.emit(attribute, value, old_value)


func _on_event_received(event: GasworksEvent) -> void:
	match event.kind:
		GasworksEvent.Kind.ABILITY_ACTIVATED:
			ability_activated.emit(event.name, event.key)
		GasworksEvent.Kind.ABILITY_UNDONE:
			ability_undone.emit(event.name, event.key)
		GasworksEvent.Kind.ACTIVATION_JUDGED:
			activation_judged.emit(event.name, event.result, event.key)
		GasworksEvent.Kind.TARGET_DATA_SENT:
			target_data_sent.emit(event.name, event.other_id, event.key)
		GasworksEvent.Kind.TARGET_DATA_JUDGED:
			target_data_judged.emit(event.name, event.result, event.key)


func _on_updated() -> void:
	var old_abilities := _abilities_by_name()
	var old_stacks := _stacks_by_effect()
	var old_targeting := _targeting_abilities()
	abilities = []
	effects = []
	previews = []
	client._native.read_abilities(abilities)
	client._native.read_effects(effects)
	client._native.read_targeting(previews)
	_tell_abilities(old_abilities, _abilities_by_name())
	_tell_effects(old_stacks, _stacks_by_effect())
	_tell_targeting(old_targeting, _targeting_abilities())


func _abilities_by_name() -> Dictionary[StringName, GasworksAbility]:
	var found: Dictionary[StringName, GasworksAbility] = {}
	for ability in abilities:
		found[ability.name] = ability
	return found


func _stacks_by_effect() -> Dictionary[StringName, int]:
	var found: Dictionary[StringName, int] = {}
	for effect in effects:
		found[effect.name] = found.get(effect.name, 0) + effect.stacks
	return found


func _targeting_abilities() -> Array[StringName]:
	var found: Array[StringName] = []
	for preview in previews:
		found.append(preview.ability)
	return found


func _tell_abilities(
	before: Dictionary[StringName, GasworksAbility], now: Dictionary[StringName, GasworksAbility]
) -> void:
	for ability: GasworksAbility in before.values():
		if ability.name not in now:
			ability_revoked.emit(ability)
	for ability: GasworksAbility in now.values():
		var old: GasworksAbility = before.get(ability.name)
		if not old:
			ability_granted.emit(ability)
		var was_cooling := old != null and old.cooldown_left > 0.0
		if ability.cooldown_left > 0.0 and not was_cooling:
			cooldown_started.emit(ability)
		elif ability.cooldown_left <= 0.0 and was_cooling:
			cooldown_ended.emit(ability)


func _tell_effects(before: Dictionary[StringName, int], now: Dictionary[StringName, int]) -> void:
	for effect in before:
		if effect not in now:
			effect_removed.emit(effect)
	for effect in now:
		if effect not in before:
			effect_added.emit(effect)
		elif now[effect] != before[effect]:
			effect_stacks_changed.emit(effect, now[effect])


func _tell_targeting(before: Array[StringName], now: Array[StringName]) -> void:
	for ability in before:
		if ability not in now:
			targeting_ended.emit(ability)
	for ability in now:
		if ability not in before:
			targeting_started.emit(ability)
