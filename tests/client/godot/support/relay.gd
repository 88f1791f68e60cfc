extends Node
## Passes one TCP connection at a time on to the test's server, and can cut it.

var _listener := TCPServer.new()
var _near: StreamPeerTCP
var _far: StreamPeerTCP


func _init() -> void:
	_listener.listen(0, "127.0.0.1")


func _process(_delta: float) -> void:
	if _listener.is_connection_available():
		_near = _listener.take_connection()
		_far = StreamPeerTCP.new()
		var server := OS.get_environment("GASWORKS_SERVER").split(":")
		_far.connect_to_host(server[0], int(server[1]))
	if _near:
		_pass_on(_near, _far)
		_pass_on(_far, _near)


func port() -> int:
	return _listener.get_local_port()


func cut() -> void:
	_near = null
	_far = null


func _pass_on(from: StreamPeerTCP, to: StreamPeerTCP) -> void:
	for end: StreamPeerTCP in [from, to]:
		end.poll()
		if end.get_status() != StreamPeerTCP.STATUS_CONNECTED:
			return
	if from.get_available_bytes() > 0:
		var bytes: PackedByteArray = from.get_data(from.get_available_bytes())[1]
		to.put_data(bytes)
