extends "../support/suite.gd"


func test_it_is_told_how_long_a_stopping_server_will_go_on() -> void:
	await join()
	var warnings := record(client.server_draining)
	# On this line, the server is sent SIGTERM.
	print("playing")
	await until_heard(warnings)
	var seconds_left: float = warnings[0][0]
	check(seconds_left > 10 and seconds_left <= 61)
