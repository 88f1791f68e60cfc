class_name GasworksNames
## A pack's names, as they are typed into the inspector: in any case, and sometimes wrongly.


## What [param table] has under [param name], in any case. Null if it has nothing.
static func look_up(table: Dictionary, name: StringName) -> Variant:
	if name in table:
		return table[name]
	for key: StringName in table:
		if key.nocasecmp_to(name) == 0:
			return table[key]
	return null


## Logs a warning, about [param node], for each of [param names] that the pack lacks.
static func warn_of_unknown(
	node: Node, client: GasworksClient, list: GasworksClient.Names, names: Array
) -> void:
	var list_name: String = GasworksClient.Names.find_key(list)
	var where := "pack's " + list_name.to_lower()
	for name: StringName in names:
		if client.has_name(list, name):
			continue
		var nearest := _nearest(name, client.get_names(list))
		var hint := '; did you mean "%s"?' % nearest if nearest else "."
		push_warning('%s: "%s" is not among the %s%s' % [node.get_path(), name, where, hint])


static func _nearest(name: StringName, known: Array[StringName]) -> StringName:
	var nearest := &""
	var best := 0.5
	for candidate in known:
		var similarity := candidate.to_lower().similarity(name.to_lower())
		if similarity > best:
			best = similarity
			nearest = candidate
	return nearest
