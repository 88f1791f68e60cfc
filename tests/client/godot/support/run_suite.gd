extends SceneTree
## Runs each method of a suite whose name begins with "test_", on an instance of its own.

const Suite := preload("suite.gd")
const Complaints := preload("complaints.gd")


func _initialize() -> void:
	var complaints := Complaints.new()
	OS.add_logger(complaints)
	var script: GDScript = load(OS.get_cmdline_user_args()[0])
	var passed := 0
	var failed := 0
	await process_frame
	for method in script.get_script_method_list():
		var test: String = method["name"]
		if not test.begins_with("test_"):
			continue
		var suite: Suite = script.new()
		suite.name = "Suite"
		suite.complaints = complaints
		root.add_child(suite)
		await suite.call(test)
		await process_frame
		suite.free()
		if complaints.take_all().is_empty():
			passed += 1
			print("ok    ", test)
		else:
			failed += 1
			print("FAIL  ", test)
	if failed == 0:
		print("All %d hold." % passed)
	OS.remove_logger(complaints)
	quit(1 if failed or not passed else 0)
