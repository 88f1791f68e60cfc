class_name GasworksAbility
extends RefCounted
## An ability that the player has, as it was in one frame.
##
## A number that the client cannot know, as it reads a secret or the server's luck, is
## [constant @GDScript.NAN].

var name: StringName
var level: int
## The first input tag that is bound to it. Empty if there is none.
var input: StringName
## Whether it is running.
var active: bool
## How many times it can be used before its cooldown stops it.
var charges: int
var max_charges: int
## Seconds of the running cooldown. Zero if none is running.
var cooldown_left: float
## The whole length of the running cooldown. Zero if none is running.
var cooldown_duration: float
## The seconds of cooldown that a use would start now.
var cooldown: float
## What a use takes from each attribute.
var costs: Dictionary[StringName, float] = {}
## Its targeting's kind, such as [code]line[/code] or [code]ground[/code]. Empty if it has none.
var targeting: StringName
## How far its targeting reaches, in metres. Zero if that has no range.
var targeting_range: float
## What using it now would give: [code]ok[/code], or a reason such as [code]on_cooldown[/code],
## [code]cost[/code] or [code]blocked_tags[/code]. A client that does not predict knows only
## [code]on_cooldown[/code], and otherwise says [code]unknown[/code].
var result: StringName


## False only if the client knows that it would be refused. [member result] then says why.
func can_activate() -> bool:
	return result == &"ok" or result == &"unknown"


## The share of the running cooldown that is left, from 1 down to 0.
func get_cooldown_ratio() -> float:
	if is_inf(cooldown_left):
		return 1.0
	return cooldown_left / cooldown_duration if cooldown_duration > 0.0 else 0.0
