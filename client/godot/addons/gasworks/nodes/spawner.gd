class_name GasworksSpawner
extends Node
## Keeps a scene in the tree for each entity that the player can see.
##
## Give a scene a [GasworksEntity3D] as its root, to hear its entity's signals. An actor that turns
## into another pawn gets that pawn's scene.

## The node is in the tree, and ready.
signal spawned(node: GasworksEntity3D)
## The node is about to be freed. To leave a corpse or a trail, reparent its children now.
signal despawned(node: GasworksEntity3D)

## If not set, the nearest one above this node.
@export var client: GasworksClient
## For actors, by the name of their pawn.
@export var pawn_scenes: Dictionary[StringName, PackedScene] = {}
## For projectiles and areas, by the name of the ability that made them.
@export var ability_scenes: Dictionary[StringName, PackedScene] = {}
## For items on the ground, by their name.
@export var item_scenes: Dictionary[StringName, PackedScene] = {}
## For the player's own pawn, whichever it is: a first-person game's hands.
@export var own_scene: PackedScene
## Whether an entity with no scene is drawn as a [GasworksPlaceholder].
@export var placeholders := true

var _nodes: Dictionary[int, GasworksEntity3D] = {}
# The pawn that each entity was when its scene was chosen.
var _pawns: Dictionary[int, StringName] = {}


func _ready() -> void:
	client = client if client else GasworksClient.find_above(self)
	if not client:
		return
	client.entity_added.connect(_spawn)
	client.entity_removed.connect(_despawn)
	client.updated.connect(_on_updated)
	client.joined.connect(_on_joined)
	for entity in client.get_entities():
		_spawn(entity)


## Null if the entity has none.
func get_entity_node(entity_id: int) -> GasworksEntity3D:
	return _nodes[entity_id] if is_instance_valid(_nodes.get(entity_id)) else null


func _on_joined() -> void:
	GasworksNames.warn_of_unknown(self, client, GasworksClient.Names.PAWNS, pawn_scenes.keys())
	GasworksNames.warn_of_unknown(
		self, client, GasworksClient.Names.ABILITIES, ability_scenes.keys()
	)
	GasworksNames.warn_of_unknown(self, client, GasworksClient.Names.ITEMS, item_scenes.keys())


func _on_updated() -> void:
	for entity in client.get_entities():
		if entity.pawn != _pawns.get(entity.id, entity.pawn):
			_despawn(entity)
			_spawn(entity)


func _spawn(entity: GasworksEntity) -> void:
	if entity.kind == GasworksEntity.Kind.MATCH:
		return
	_pawns[entity.id] = entity.pawn
	var scene := _scene_for(entity)
	if not scene and not placeholders:
		return
	var root := scene.instantiate() if scene else GasworksPlaceholder.new()
	var node := GasworksEntity3D.attach(root, entity, self)
	_nodes[entity.id] = node
	spawned.emit(node)


func _despawn(entity: GasworksEntity) -> void:
	var node := get_entity_node(entity.id)
	_nodes.erase(entity.id)
	_pawns.erase(entity.id)
	if node:
		despawned.emit(node)
		node.queue_free()


func _scene_for(entity: GasworksEntity) -> PackedScene:
	match entity.kind:
		GasworksEntity.Kind.ACTOR when entity.is_own and own_scene:
			return own_scene
		GasworksEntity.Kind.ACTOR:
			return GasworksNames.look_up(pawn_scenes, entity.pawn)
		GasworksEntity.Kind.ITEM:
			return GasworksNames.look_up(item_scenes, entity.item)
	return GasworksNames.look_up(ability_scenes, entity.ability)
