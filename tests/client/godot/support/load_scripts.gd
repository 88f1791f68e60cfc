extends SceneTree
## Loads each script that is named after "--", and fails if Godot refuses one.


func _initialize() -> void:
	var refused := 0
	for path in OS.get_cmdline_user_args():
		var script := load(path) as GDScript
		refused += int(script == null or not script.can_instantiate())
	quit(1 if refused else 0)
