class_name GasworksEntity3D
extends Node3D
## The root of a scene that stands for an entity. It follows the entity, and passes its signals on.
##
## Its origin is the entity's centre. Its -Z is where an actor faces, or where a projectile flies.
## [member entity] is set before [method Node._ready], and the entity's present state is told by
## signals just after. See [GasworksEntity] for what each means.

@warning_ignore_start("unused_signal")
signal attribute_changed(attribute: StringName, value: float, old_value: float)
signal tag_added(tag: StringName)
signal tag_removed(tag: StringName)
signal cue_added(tag: StringName)
signal cue_removed(tag: StringName)
signal cue_executed(cue: GasworksEvent)
signal cue_undone(cue: GasworksEvent)
signal montage_started(montage: StringName, seconds: float)
signal montage_jumped(montage: StringName, seconds: float)
signal montage_stopped(montage: StringName)
signal montage_undone(montage: StringName)
signal died(killer_id: int)
@warning_ignore_restore("unused_signal")

const _PASSED_ON: Array[StringName] = [
	&"attribute_changed",
	&"tag_added",
	&"tag_removed",
	&"cue_added",
	&"cue_removed",
	&"cue_executed",
	&"cue_undone",
	&"montage_started",
	&"montage_jumped",
	&"montage_stopped",
	&"montage_undone",
	&"died",
]

var entity: GasworksEntity


## Makes [param scene] follow [param followed], as a child of [param parent]. A scene whose root is
## of another class is put under a new [GasworksEntity3D].
static func attach(scene: Node, followed: GasworksEntity, parent: Node) -> GasworksEntity3D:
	var root := scene as GasworksEntity3D
	if not root:
		root = GasworksEntity3D.new()
		root.name = scene.name if scene.name else &"Entity"
		root.add_child(scene)
	root.entity = followed
	root.top_level = true
	root.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	root.position = followed.position
	root._follow()
	followed.updated.connect(root._follow)
	for signal_name in _PASSED_ON:
		root._pass_on(signal_name)
	parent.add_child(root, true)
	followed._retell(root)
	return root


## The nearest one above [param node], or null.
static func find_above(node: Node) -> GasworksEntity3D:
	var ancestor := node.get_parent()
	while ancestor and ancestor is not GasworksEntity3D:
		ancestor = ancestor.get_parent()
	return ancestor as GasworksEntity3D


# A lambda's connection ends with its node, where that of a signal's own "emit" would stay.
func _pass_on(signal_name: StringName) -> void:
	var emit := func(...arguments: Array) -> void: callv(&"emit_signal", [signal_name] + arguments)
	entity.connect(signal_name, emit)


func _follow() -> void:
	var travel := entity.position - position
	position = entity.position
	if entity.kind != GasworksEntity.Kind.PROJECTILE:
		rotation = Vector3(0, entity.yaw, 0)
	elif not travel.is_zero_approx():
		var pitch := atan2(travel.y, Vector2(travel.x, travel.z).length())
		rotation = Vector3(pitch, atan2(-travel.x, -travel.z), 0)
