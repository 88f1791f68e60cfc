class_name GasworksCuePlayer
extends Node
## Shows a scene for each cue, on whichever entity it happens to.
##
## A one-off cue's scene is put at the cue's location, and a looping cue's follows its entity until
## the cue is removed. If the root has a method [code]_play_cue(cue: GasworksEvent)[/code], that is
## called once it is ready. A cue that turns out to be mispredicted is freed at once.

## If not set, the nearest one above this node.
@export var client: GasworksClient
## By tag. A cue with no scene of its own takes its nearest parent's, so [code]Cue.Hit[/code] also
## serves [code]Cue.Hit.Head[/code].
@export var cue_scenes: Dictionary[StringName, PackedScene] = {}
## When a one-off cue's scene is freed, unless it has freed itself.
@export_range(0.1, 30, 0.1, "suffix:s") var lifetime := 3.0

var _playing: Dictionary[GasworksEvent, Node] = {}


func _ready() -> void:
	client = client if client else GasworksClient.find_above(self)
	if not client:
		return
	client.event_received.connect(_on_event_received)
	client.joined.connect(_on_joined)


func _on_joined() -> void:
	GasworksNames.warn_of_unknown(self, client, GasworksClient.Names.TAGS, cue_scenes.keys())


func _on_event_received(event: GasworksEvent) -> void:
	match event.kind:
		GasworksEvent.Kind.CUE_EXECUTED, GasworksEvent.Kind.CUE_ADDED:
			_play(event)
		GasworksEvent.Kind.CUE_REMOVED:
			_stop(event, GasworksEvent.Kind.CUE_ADDED)
		GasworksEvent.Kind.CUE_UNDONE:
			_stop(event, GasworksEvent.Kind.CUE_EXECUTED)


func _play(cue: GasworksEvent) -> void:
	var scene := _scene_for(cue.name)
	var entity := client.get_entity(cue.entity_id)
	var loops := cue.kind == GasworksEvent.Kind.CUE_ADDED
	if not scene or (loops and not entity):
		return
	var root := scene.instantiate()
	var holder := _follow(root, entity) if loops else _place(root, cue.location)
	_playing[cue] = holder
	holder.tree_exiting.connect(func() -> void: _playing.erase(cue))
	root.tree_exiting.connect(holder.queue_free)
	if root.has_method(&"_play_cue"):
		root.call(&"_play_cue", cue)


func _follow(root: Node, entity: GasworksEntity) -> Node3D:
	var holder := GasworksEntity3D.attach(root, entity, self)
	entity.removed.connect(holder.queue_free)
	return holder


func _place(root: Node, location: Vector3) -> Node3D:
	var holder := Node3D.new()
	holder.position = location
	holder.add_child(root)
	add_child(holder)
	get_tree().create_timer(lifetime).timeout.connect(holder.queue_free)
	return holder


func _stop(ending: GasworksEvent, started_by: GasworksEvent.Kind) -> void:
	var latest_first: Array[GasworksEvent] = _playing.keys()
	latest_first.reverse()
	for cue in latest_first:
		if cue.kind == started_by and cue.name == ending.name and cue.entity_id == ending.entity_id:
			_playing[cue].queue_free()
			_playing.erase(cue)
			return


func _scene_for(tag: String) -> PackedScene:
	var scene: PackedScene = GasworksNames.look_up(cue_scenes, tag)
	return scene if scene or "." not in tag else _scene_for(tag.left(tag.rfind(".")))
