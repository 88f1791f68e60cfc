class_name GasworksMontagePlayer
extends Node
## Plays an entity's montages on an [AnimationPlayer], at the server's position and rate.
##
## Put it in a scene that [GasworksSpawner] spawns.

@export var animation_player: AnimationPlayer
## From a montage to its animation, where their names differ. A montage with no animation is left
## out.
@export var animations: Dictionary[StringName, StringName] = {}
## Played when a montage stops. If empty, the animation player stops too.
@export var rest_animation := &""

var _root: GasworksEntity3D


func _ready() -> void:
	_root = GasworksEntity3D.find_above(self)
	if not animation_player:
		push_error('%s: set its "animation_player".' % get_path())
	elif _root:
		_root.montage_started.connect(_on_montage_started)
		_root.montage_jumped.connect(_on_montage_started)
		_root.montage_stopped.connect(_on_montage_stopped)


func _on_montage_started(montage: StringName, seconds: float) -> void:
	var animation := _animation_for(montage)
	if animation_player.has_animation(animation):
		animation_player.play(animation, -1, _root.entity.montage_rate)
		animation_player.seek(seconds, true)


func _on_montage_stopped(montage: StringName) -> void:
	if animation_player.assigned_animation != _animation_for(montage):
		return
	if rest_animation:
		animation_player.play(rest_animation)
	else:
		animation_player.stop()


func _animation_for(montage: StringName) -> StringName:
	var animation: Variant = GasworksNames.look_up(animations, montage)
	return animation if animation else montage
