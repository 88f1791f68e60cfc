@tool
class_name GasworksLevel
extends Node3D
## Exports the collision under it as a level of a content pack.
##
## It takes each [StaticBody3D], [GridMap] and colliding CSG shape, where it stands in the world,
## and each [GasworksSpawn] and [GasworksPlace].

## The level's name in the pack, and that of its files. Empty is this node's name.
@export var level_name := ""
## Where the files go. A relative path starts at the project's folder.
@export var pack_folder := ""
## Only what is on one of these layers is exported.
@export_flags_3d_physics var collision_mask := 0xFFFFFFFF
## More of the level's keys, such as [code]areas[/code] and [code]routes[/code], as the pack writes
## them.
@export_multiline var extra_yaml := ""

@export_tool_button("Export level", "Save") var export_button := _export_and_report


## Writes [code]NAME.yaml[/code], with [code]NAME.obj[/code] for whatever is not a box along the
## axes. Returns what is wrong; if anything in the scene is, it writes nothing.
func export_level() -> PackedStringArray:
	var problems := PackedStringArray()
	var exported_name := level_name if level_name else String(name)
	if not exported_name.is_valid_ascii_identifier():
		var advice := 'name the level with letters, digits and "_", not "%s"' % exported_name
		problems.append("%s: %s." % [name, advice])
	if pack_folder.is_empty():
		problems.append('%s: set its "pack_folder".' % name)
	elif not DirAccess.dir_exists_absolute(_folder()):
		problems.append("%s: there is no folder %s." % [name, _folder()])

	var survey := GasworksLevelSurvey.new(self, collision_mask)
	problems.append_array(survey.problems)
	if problems:
		return problems
	return GasworksLevelFiles.write(_folder(), exported_name, survey, extra_yaml)


func _folder() -> String:
	var path := "res://".path_join(pack_folder) if pack_folder.is_relative_path() else pack_folder
	return ProjectSettings.globalize_path(path).simplify_path()


func _export_and_report() -> bool:
	var problems := export_level()
	for problem in problems:
		push_error(problem)
	if problems.is_empty():
		print("Exported %s to %s" % [name, _folder()])
	return problems.is_empty()
