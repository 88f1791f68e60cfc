"""A server with 1,024 file descriptors, and more idle sockets than that at its ports."""

import resource
from typing import Any

import grpc
from by_hand import BINARY, Connection, h2_greeting, request, ws_frame
from rig import GASWORKS, PATIENCE_SECONDS, Server, get, main, messages, wait_for
from transport_rig import RANGE, TransportRig, first, metric

OPEN_FILES = 1024
CROWD = 1100
# As the server prints them, and as its log names them.
PORTS = {"game": "game", "websocket": "web", "admin": "admin", "metrics": "metrics"}


class WithFewDescriptors(TransportRig):
    def setUp(self) -> None:
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if most < 5 * CROWD:
            self.skipTest(f"the test itself may open only {most} files")
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    def cramped_server(self, *flags: Any) -> Server:
        server = Server(self.start(
            "sh", "-c", f'ulimit -n {OPEN_FILES} && exec "$@"', "sh", GASWORKS, "serve", RANGE,
            "--data-dir", self.folder(), "--workers=1", "--game-port=0", "--admin-port=0",
            "--metrics-port=0", "--web-port=0", "--limit=idle_ms=600000",
            "--limit=stall_ms=600000", *flags))
        self.addCleanup(self.stop_cleanly, server)
        return server

    def crowd(self, server: Server, port: str, size: int = CROWD) -> list[Connection]:
        return [self.connect(server, port) for _ in range(size)]

    def await_log(self, server: Server, text: str) -> None:
        server.process.until(f"the log to say {text}", lambda: text in server.process.log())

    def call_admin_anew(self, server: Server) -> None:
        with grpc.insecure_channel(server.addresses["admin"],
                                   [("grpc.use_local_subchannel_pool", 1)]) as channel:
            channel.unary_unary("/gasworks.v1.Admin/ListMatches")(b"", timeout=PATIENCE_SECONDS)

    def assert_every_port_serves(self, server: Server) -> None:
        self.call_admin_anew(server)
        self.assertEqual(get(server.addresses["metrics"].replace("/metrics", "/readyz")), "ok\n")
        first(self.join_over_grpc(server).grpc_responses(), "welcome")
        browser = self.upgrade(server)
        browser.send(ws_frame(BINARY, request(join={})))
        first(browser.ws_responses(), "welcome")

    def test_idle_sockets_at_any_port_keep_nobody_out_of_any(self) -> None:
        server = self.cramped_server()
        self.await_log(server, "the limit of 1024 open files leaves")
        for port, name in PORTS.items():
            crowd = self.crowd(server, port)
            self.assert_every_port_serves(server)
            self.assertRegex(server.process.log(), f"warning: {name} port: .* file descriptors")
            for each in crowd:
                each.close()
            self.await_log(server, f"{name} port: there is room again")
        self.assertNotIn("Too many open files", server.process.log())

    def test_idle_sockets_at_every_port_leave_files_for_replays_and_the_pack(self) -> None:
        replays = self.folder()
        server = self.cramped_server("--record", replays)
        server.admin("ListMatches")
        for port in PORTS:
            self.crowd(server, port)
        server.admin("ReloadPack")
        self.assert_every_port_serves(server)
        wait_for("a replay", lambda: list(replays.glob("*.replay")))
        self.assertNotIn("Too many open files", server.process.log())

    def test_strangers_at_one_port_give_up_their_descriptors_to_players_at_the_other(self) -> None:
        server = self.cramped_server("--tick-rate=10", "--limit=worker_load_percent=100")
        strangers = self.crowd(server, "game", 270)
        for _ in range(700):
            self.upgrade(server).send(ws_frame(BINARY, request(join={})))
        wait_for("all to be seated", lambda: metric(server, "gasworks_players") == 700)
        strangers[0].read_to_end()
        self.assertNotIn("Too many open files", server.process.log())

    def test_an_operators_stream_outlasts_strangers_at_the_admin_port(self) -> None:
        server = self.cramped_server()
        events = server.channel.unary_stream(
            "/gasworks.v1.Admin/WatchEvents", None, messages("admin").WatchEventsResponse.FromString
        )(b"", timeout=PATIENCE_SECONDS)
        self.addCleanup(events.cancel)
        next(events)
        strangers = self.crowd(server, "admin", 100)
        for stranger in strangers:
            stranger.send(h2_greeting())
        strangers[0].read_to_end()
        match = server.admin("CreateMatch").match.match_id
        self.assertTrue(any(match in str(response) for response in events))

    def test_every_port_recovers_when_descriptors_do_run_out(self) -> None:
        server = self.cramped_server()
        pid = server.process.handle.pid
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (3, OPEN_FILES))
        for port, name in PORTS.items():
            self.connect(server, port)
            self.await_log(server, f"{name} port: cannot accept: Too many open files")
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (OPEN_FILES, OPEN_FILES))
        self.assert_every_port_serves(server)
        for name in PORTS.values():
            self.await_log(server, f"{name} port: there is room again")


if __name__ == "__main__":
    main()
