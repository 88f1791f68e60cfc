extends Logger
## Keeps the engine's errors and warnings, each of which fails a test that does not take it.

var _lines := PackedStringArray()


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	_error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	_lines.append(code + rationale)


func take(line: String) -> bool:
	return _lines.erase(line)


func take_all() -> PackedStringArray:
	var all := _lines.duplicate()
	_lines.clear()
	return all
