extends "../support/suite.gd"
## The server has TLS, and wants tokens.

const Relay := preload("../support/relay.gd")

var _relay := Relay.new()


func _ready() -> void:
	add_child(_relay)
	client = GasworksClient.new()
	client.address = "grpcs://localhost:%d" % _relay.port()
	var certificate := OS.get_environment("GASWORKS_TEST_CERTIFICATE")
	client.root_certificates = FileAccess.get_file_as_string(certificate)
	client.datagrams = false
	add_child(client)


func test_no_token_is_refused() -> void:
	await until_heard(record(client.closed))
	same(client.closure.reason, &"unauthenticated")


func test_an_unknown_authority_is_refused() -> void:
	client.token = gasworks(["token", "ada"])
	client.root_certificates = ""
	await until_heard(record(client.closed))
	same(client.closure.reason, &"unreachable")


func test_a_reconnection_waits_for_a_fresh_token() -> void:
	await _play_until_a_token_is_wanted("bob")
	same(client.status, GasworksClient.Status.RECONNECTING)
	client.token = gasworks(["token", "bob", "--seconds", "600"])
	await until_heard(record(client.reconnected))


func test_the_fresh_token_is_the_one_that_is_sent() -> void:
	await _play_until_a_token_is_wanted("cy")
	client.token = "not a token"
	await until_heard(record(client.closed))
	same(client.closure.reason, &"unauthenticated")


func test_the_old_token_serves_if_nothing_listens() -> void:
	client.token = gasworks(["token", "di"])
	await until_playing(client)
	_relay.cut()
	await until_heard(record(client.reconnected))


func _play_until_a_token_is_wanted(player: String) -> void:
	client.token = gasworks(["token", player])
	var requests := record(client.token_wanted)
	await until_playing(client)
	same(requests, [])
	_relay.cut()
	await until_heard(requests)
