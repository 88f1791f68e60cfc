extends SceneTree
## Exports each [GasworksLevel] of some scenes, for a build script:
## [codeblock lang=text]
## godot --headless -s addons/gasworks/level/export_levels.gd -- SCENE...
## [/codeblock]


func _initialize() -> void:
	var succeeded := not OS.get_cmdline_user_args().is_empty()
	if not succeeded:
		printerr('Name the scenes to export after "--".')
	for path in OS.get_cmdline_user_args():
		succeeded = await _export(path) and succeeded
	quit(0 if succeeded else 1)


func _export(path: String) -> bool:
	var packed := load(path) as PackedScene if ResourceLoader.exists(path) else null
	if not packed:
		printerr("%s: there is no such scene." % path)
		return false
	var scene := packed.instantiate()
	var levels: Array[GasworksLevel] = []
	for node: Node in [scene] + scene.find_children("*", "", true, false):
		if node is GasworksLevel:
			levels.append(node)
		elif node is GasworksClient:
			(node as GasworksClient).auto_join = false
	root.add_child(scene)
	# CSG shapes are built at the end of a frame.
	await process_frame
	await process_frame

	var succeeded := not levels.is_empty()
	if not succeeded:
		printerr("%s: it has no GasworksLevel." % path)
	for level in levels:
		succeeded = level._export_and_report() and succeeded
	scene.free()
	return succeeded
