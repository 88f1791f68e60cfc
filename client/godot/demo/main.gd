extends Node3D
## The keys that are not input tags: changing hero, and joining again.

const HEROES: Dictionary[StringName, StringName] = {
	&"warden": &"Warden",
	&"tinker": &"Tinker",
	&"shade": &"Shade",
}

@onready var _client: GasworksClient = %Client
@onready var _abilities: GasworksAbilitySystem = %Abilities


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_accept") and _client.status == GasworksClient.Status.CLOSED:
		_client.join()
	for action in HEROES:
		if event.is_action_pressed(action):
			_abilities.choose_enum(&"ChangeHero", HEROES[action])
			_abilities.activate(&"ChangeHero")
