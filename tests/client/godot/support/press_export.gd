@tool
extends EditorPlugin
## Opens res://yard.tscn in the editor, and presses the inspector's button.


func _ready() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning() or not _is_open():
		await get_tree().process_frame
	EditorInterface.inspect_object(EditorInterface.get_edited_scene_root())
	while not _export_button():
		await get_tree().process_frame
	_export_button().pressed.emit()
	get_tree().quit()


func _is_open() -> bool:
	return EditorInterface.get_edited_scene_root() is GasworksLevel


func _export_button() -> Button:
	for button: Button in EditorInterface.get_inspector().find_children("*", "Button", true, false):
		if button.text == "Export level":
			return button
	return null
