class_name GasworksClosure
extends RefCounted
## Why a [GasworksClient] closed.

## The server's, such as [code]left[/code], [code]match_ended[/code] or [code]match_full[/code]; or
## the client's own: [code]unreachable[/code], [code]connection_lost[/code],
## [code]bad_response[/code] or [code]fault[/code].
var reason: StringName
## A line for people.
var message: String
## Whether [method GasworksClient.join] is worth calling again.
var retryable: bool


func _to_string() -> String:
	return "%s: %s" % [reason, message] if message else String(reason)
