extends Node3D

var cue: GasworksEvent


func _play_cue(played: GasworksEvent) -> void:
	cue = played
