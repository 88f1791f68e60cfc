class_name GasworksEntity
extends RefCounted
## An actor, projectile, area or item that the player can see, or the match itself.
##
## [GasworksClient] keeps it up to date until it is [signal removed]. Setting a property changes
## nothing in the match. Lengths are metres and angles are radians.

## Its properties are this frame's.
@warning_ignore("unused_signal")
signal updated
## It has gone, or left the player's sight. Its tags, cues and montage have been stopped, and all
## its signals are then disconnected.
signal removed
## An attribute's first value is told too, with [param old_value] the same.
signal attribute_changed(attribute: StringName, value: float, old_value: float)
signal tag_added(tag: StringName)
signal tag_removed(tag: StringName)
## A looping cue has started.
signal cue_added(tag: StringName)
signal cue_removed(tag: StringName)
## A one-off cue. The event has its tag as its name, and its location, magnitude and instigator.
signal cue_executed(cue: GasworksEvent)
## A cue that was predicted did not happen: cut its sound short.
signal cue_undone(cue: GasworksEvent)
## Play it from [param seconds], at [member montage_rate].
signal montage_started(montage: StringName, seconds: float)
signal montage_jumped(montage: StringName, seconds: float)
signal montage_stopped(montage: StringName)
## A montage that was predicted did not happen. If it is still playing, it is stopped next.
signal montage_undone(montage: StringName)
## [param killer_id] is 0 if nobody did it.
signal died(killer_id: int)

## A later release may add to the end.
enum Kind { ACTOR, PROJECTILE, AREA, MATCH, ITEM }

var id: int
var kind: Kind
## Whether it is the player's own pawn.
var is_own: bool
## 0 is no team, and everyone's enemy.
var team: int
## Who made or summoned it, or 0.
var owner_id: int
## What an actor is.
var pawn: StringName
## What made a projectile or an area.
var ability: StringName
## What an actor holds, or what lies on the ground.
var item: StringName
## Its centre.
var position: Vector3
## Its [member Node3D.rotation] about Y.
var yaw: float
## How far up it aims.
var pitch: float
## Of an actor's capsule, a projectile or an area.
var radius: float
## Of an actor's whole capsule.
var height: float
## From an actor's centre up to where its aim starts.
var eye_height: float
## Zero unless it is an actor whose body is a box.
var box_size: Vector3
var crouched: bool
## Whether it is an actor with no body, which nothing hits.
var is_marker: bool
## Empty if none is playing.
var montage: StringName
## In seconds at rate 1.
var montage_position: float
var montage_rate: float
## The values that [signal attribute_changed] has told.
var attributes: Dictionary[StringName, float] = {}
## Those that it holds, without their parents.
var tags: Array[StringName] = []
## The looping cues that are active.
var cues: Array[StringName] = []

var _native: GasworksNative
var _told_montage: StringName


func _init(native: GasworksNative) -> void:
	_native = native


## Gives [param default] if it lacks the attribute, or the player may not know it.
func get_attribute(attribute: StringName, default := 0.0) -> float:
	var value := _native.get_attribute(id, attribute)
	return default if is_nan(value) else value


## The pack's lower bound, which may follow another attribute. [code]-INF[/code] if there is none,
## and [constant @GDScript.NAN] if the player may not know it.
func get_attribute_min(attribute: StringName) -> float:
	return _native.get_attribute_min(id, attribute)


## The pack's upper bound. See [method get_attribute_min].
func get_attribute_max(attribute: StringName) -> float:
	return _native.get_attribute_max(id, attribute)


## Whether it holds the tag or one of its children.
func has_tag(tag: StringName) -> bool:
	return _native.has_tag(id, tag)


## Where its aim starts, with -Z along the aim: the place for a first-person camera.
func get_eyes() -> Transform3D:
	return Transform3D(Basis.from_euler(Vector3(pitch, yaw, 0)), position + Vector3.UP * eye_height)


## Emits the signals that bring a new listener, which has these signals too, up to date.
func _retell(listener: Object) -> void:
	for attribute in attributes:
		var value := attributes[attribute]
		listener.emit_signal(attribute_changed.get_name(), attribute, value, value)
	for tag in tags:
		listener.emit_signal(tag_added.get_name(), tag)
	for cue in cues:
		listener.emit_signal(cue_added.get_name(), cue)
	if _told_montage:
		listener.emit_signal(montage_started.get_name(), _told_montage, montage_position)


func _receive(event: GasworksEvent) -> void:
	match event.kind:
		GasworksEvent.Kind.ATTRIBUTE_CHANGED:
			var old_value: float = attributes.get(event.name, event.value)
			attributes[event.name] = event.value
			attribute_changed.emit(event.name, event.value, old_value)
		GasworksEvent.Kind.TAG_ADDED:
			tags.append(event.name)
			tag_added.emit(event.name)
		GasworksEvent.Kind.TAG_REMOVED:
			tags.erase(event.name)
			tag_removed.emit(event.name)
		GasworksEvent.Kind.CUE_ADDED:
			cues.append(event.name)
			cue_added.emit(event.name)
		GasworksEvent.Kind.CUE_REMOVED:
			cues.erase(event.name)
			cue_removed.emit(event.name)
		GasworksEvent.Kind.CUE_EXECUTED:
			cue_executed.emit(event)
		GasworksEvent.Kind.CUE_UNDONE:
			cue_undone.emit(event)
		GasworksEvent.Kind.MONTAGE_STARTED:
			_told_montage = event.name
			montage_started.emit(event.name, event.value)
		GasworksEvent.Kind.MONTAGE_JUMPED:
			montage_jumped.emit(event.name, event.value)
		GasworksEvent.Kind.MONTAGE_STOPPED:
			_told_montage = &""
			montage_stopped.emit(event.name)
		GasworksEvent.Kind.MONTAGE_UNDONE:
			montage_undone.emit(event.name)
		GasworksEvent.Kind.KILL:
			died.emit(event.other_id)


# The SDK stops all of these first, unless the whole match is being given up for another.
func _remove() -> void:
	while tags:
		tag_removed.emit(tags.pop_back())
	while cues:
		cue_removed.emit(cues.pop_back())
	if _told_montage:
		montage_stopped.emit(_told_montage)
	removed.emit()
	_disconnect_all()


# A lambda that names this entity, and is connected to it, would keep it in memory for ever.
func _disconnect_all() -> void:
	for declared in get_signal_list():
		var emitted := Signal(self, str(declared["name"]))
		for connection: Dictionary in emitted.get_connections():
			var handler: Callable = connection["callable"]
			emitted.disconnect(handler)
