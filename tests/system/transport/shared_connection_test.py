"""Whatever one client of a proxy does, the players who share its connection play on."""

import itertools
import struct
from pathlib import Path
from typing import Any

from by_hand import (CANCEL, DATA, REFUSED_STREAM, RST_STREAM, SETTINGS, grpc_message, h2_call,
                     h2_frame, h2_header, request)
from proxy import FIRST_WINDOW, Proxy
from rig import GASWORKS, Server, main, run, wait_for
from transport_rig import RANGE, TransportRig, first, metric

MAX_CONCURRENT_STREAMS, INITIAL_WINDOW_SIZE, MAX_HEADER_LIST_SIZE = 3, 4, 6
LAST_STREAM_ID = 2**31 - 1
REFLECTION = "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo"
# Reflection sends a request back with its answer. This one has 10,000 bytes of host name.
ECHOED = grpc_message(b"\x0a\x90\x4e" + b"x" * 10_000)
ASK_FOR_GAME_PROTO = grpc_message(b"\x22\x10gasworks.v1.Game")
UNFINISHED = grpc_message(bytes(16384))[:16000]
# No time limit comes to anybody's aid, or ends a player who is waiting for the test.
PATIENT = [f"--limit={name}_ms=600000" for name in ("time_to_join", "idle", "stall")]
# 400 frames, and then 4 a second.
FEW_FRAMES = ["--limit=message_burst=100", "--limit=messages_per_second=1"]


class OnASharedConnection(TransportRig):
    def setUp(self) -> None:
        self.key = self.folder() / "join.key"
        self.key.write_text("k" * 32)
        self.keys = itertools.count(1)
        self.wave = 0

    def guarded_server(self, *flags: Any, pack: str | Path = RANGE) -> Server:
        return self.server("--token-key-file", self.key, *PATIENT, *flags, pack=pack)

    def proxy(self, server: Server, window: int = 1 << 30) -> Proxy:
        return Proxy(self.connect(server, "game"), window)

    def token(self, player: str) -> str:
        return run(GASWORKS, "token", player, "--token-key-file", self.key).strip()

    def join(self, proxy: Proxy, player: str, stream: int | None = None) -> int:
        stream = stream or proxy.open()
        proxy.request(stream, join={"token": self.token(player)})
        welcome = first(proxy.responses(stream), "welcome")
        self.wave = list(welcome.content.abilities).index("Wave")
        return stream

    def assert_plays_on(self, proxy: Proxy, stream: int) -> None:
        key = next(self.keys)
        command = {"activate": {"ability": self.wave, "prediction_key": key}}
        proxy.request(stream, input={"commands": [command]})
        for response in proxy.responses(stream):
            self.assertFalse(response.HasField("close"), response)
            if response.HasField("update"):
                proxy.request(stream, ack_tick=response.update.tick)
            if key in (verdict.prediction_key for verdict in response.update.verdicts):
                return

    def test_unfinished_messages_cost_the_oldest_strangers_their_streams(self) -> None:
        server = self.guarded_server()
        proxy = self.proxy(server)
        ann = self.join(proxy, "ann")
        strangers = [proxy.open(UNFINISHED) for _ in range(40)]
        proxy.catch_up()
        self.assertEqual(proxy.resets, dict.fromkeys(strangers[:-17], REFUSED_STREAM))
        self.assert_plays_on(proxy, ann)
        self.assert_plays_on(proxy, self.join(proxy, "bob"))
        wait_for("the log to say so", lambda: "made way for others" in server.process.log())

    def test_no_number_of_idle_streams_keeps_out_a_player(self) -> None:
        server = self.guarded_server()
        proxy = self.proxy(server)
        for batch in range(6):
            for _ in range(256):
                proxy.open()
            bob = proxy.open()
            for _ in range(200):
                proxy.open()
            proxy.catch_up()
            self.assert_plays_on(proxy, self.join(proxy, f"bob{batch}", bob))
        self.assertLessEqual(metric(server, "gasworks_connections"), 256 + 6)

    def test_a_crowd_that_joins_at_once_is_not_taken_for_idlers(self) -> None:
        proxy = self.proxy(self.server(*PATIENT))
        crowd = [proxy.new_id() for _ in range(400)]
        join = grpc_message(request(join={"match_id": "none"}))
        proxy.send(*(h2_call(stream) + h2_frame(DATA, stream, join) for stream in crowd))
        for stream in crowd:
            self.assert_closed(proxy.responses(stream), "MATCH_NOT_FOUND", "")

    def test_strangers_leave_places_free_on_a_connection_that_is_nearly_full(self) -> None:
        server = self.server(*PATIENT, "--limit=linger_ms=600000")
        proxy = self.proxy(server)
        proxy.send(h2_frame(SETTINGS, 0, struct.pack(">HI", INITIAL_WINDOW_SIZE, 0)))
        places = proxy.settings[MAX_CONCURRENT_STREAMS]
        join = grpc_message(request(join={"match_id": "none"}))
        refusals = 'gasworks_connections_closed_total{reason="match_not_found"}'

        def hold(count: int) -> None:
            """Streams that are let in and then refused keep their places, for want of window."""
            total = metric(server, refusals) + count
            for _ in range(count):
                proxy.open(join)
            wait_for("the refusals", lambda: metric(server, refusals) == total)
            proxy.catch_up()

        hold(places - 100)
        strangers = [proxy.open() for _ in range(100)]
        proxy.catch_up()
        self.assertEqual(list(proxy.resets), strangers[:50])
        for free in 50, 25, 12, 6, 3, 2, 1:
            hold(free)
        proxy.until(lambda: list(proxy.resets) == strangers)

    def test_a_flood_of_frames_ends_only_the_stream_that_it_is_on(self) -> None:
        certificate, key = self.make_certificate("localhost")
        server = self.guarded_server(*FEW_FRAMES, "--tls-cert-file", certificate,
                                     "--tls-key-file", key)
        connection = self.connect(server, "game")
        connection.use_tls(certificate)
        proxy = Proxy(connection)
        ann, eve, stranger = self.join(proxy, "ann"), self.join(proxy, "eve"), proxy.open()
        for flooder in eve, stranger:
            # Each in a TLS record, and most of them too late to have heard of the reset.
            for byte in UNFINISHED[:3000]:
                proxy.send(h2_frame(DATA, flooder, bytes([byte])))
        self.assert_closed(proxy.responses(eve), "LIMIT_EXCEEDED", "a second")
        proxy.until(lambda: stranger in proxy.resets)
        self.assert_plays_on(proxy, ann)

    def churn(self, proxy: Proxy, streams: int) -> None:
        ids = [proxy.new_id() for _ in range(streams)]
        proxy.send(*(h2_call(stream) + h2_frame(RST_STREAM, stream, struct.pack(">I", CANCEL))
                     for stream in ids))
        proxy.catch_up()

    def test_streams_that_are_opened_and_reset_keep_nobody_from_joining(self) -> None:
        proxy = self.proxy(self.guarded_server())
        self.churn(proxy, 2000)
        self.assertEqual(proxy.goaways, [])
        self.assert_plays_on(proxy, self.join(proxy, "ann"))

    def test_a_flood_of_new_streams_is_sent_to_a_new_connection(self) -> None:
        server = self.guarded_server(*FEW_FRAMES)
        proxy = self.proxy(server)
        ann = self.join(proxy, "ann")
        on_its_way = grpc_message(request(join={"token": self.token("bob")}))
        self.churn(proxy, 1000)
        bob = proxy.open(on_its_way)
        self.assertEqual(proxy.goaways, [(LAST_STREAM_ID, 0)])
        idler = proxy.open()
        proxy.until(lambda: len(proxy.goaways) == 2 and idler in proxy.resets)
        self.assert_plays_on(proxy, ann)
        self.assert_plays_on(proxy, bob)
        self.join(self.proxy(server), "cat")

    def test_a_client_that_floods_on_when_told_to_stop_is_no_proxy(self) -> None:
        proxy = self.proxy(self.guarded_server(*FEW_FRAMES, "--limit=linger_ms=500"))
        eve = self.join(proxy, "eve")
        self.churn(proxy, 1000)
        proxy.until(lambda: len(proxy.goaways) == 2)
        with self.assertRaisesRegex(AssertionError, "the server ended the connection"):
            for _ in range(3000):
                self.churn(proxy, 10)
        self.assert_closed(proxy.responses(eve), "LIMIT_EXCEEDED", "a second")

    def test_bad_headers_and_framing_end_only_their_own_streams(self) -> None:
        proxy = self.proxy(self.guarded_server())
        ann = self.join(proxy, "ann")
        refused = [
            proxy.open(grpc_message(b"x"), headers=h2_header("padding", "x" * 100) * 3000),
            proxy.open(grpc_message(b"x"), headers=h2_header("content-length", "1")),
            proxy.open(grpc_message(b"x"), headers=h2_header("Connection", "\r\n")),
            proxy.open(grpc_message(b"x", compressed=True)),
            proxy.open(b"\0\xff\xff\xff\xff"),
            proxy.open(path="/nowhere"),
            proxy.open(ASK_FOR_GAME_PROTO * 17 + b"\1\0\0\0\0", path=REFLECTION)]
        proxy.until(lambda: set(refused) <= set(proxy.resets))
        self.assert_plays_on(proxy, ann)
        self.assertEqual(proxy.goaways, [])

    def test_the_proxy_is_told_limits_that_keep_its_streams_apart(self) -> None:
        proxy = self.proxy(self.guarded_server())
        proxy.catch_up()
        self.assertLess(proxy.settings.get(MAX_HEADER_LIST_SIZE, 1 << 32), 65536)
        self.assertGreaterEqual(proxy.own_window,
                                proxy.settings[MAX_CONCURRENT_STREAMS] * FIRST_WINDOW)

    def test_answers_that_strangers_do_not_read_cost_them_their_streams(self) -> None:
        proxy = self.proxy(self.guarded_server())
        ann = self.join(proxy, "ann")
        proxy.send(h2_frame(SETTINGS, 0, struct.pack(">HI", INITIAL_WINDOW_SIZE, 1 << 16)))
        strangers = [proxy.open(ASK_FOR_GAME_PROTO * 16, path=REFLECTION) for _ in range(20)]
        proxy.until(lambda: set(strangers[:10]) <= set(proxy.resets))
        self.assert_plays_on(proxy, ann)

    def test_a_stranger_who_has_the_proxys_whole_window_is_made_to_give_it_back(self) -> None:
        proxy = self.proxy(self.guarded_server(), window=FIRST_WINDOW)
        ann = self.join(proxy, "ann")
        stranger = proxy.open(path=REFLECTION)
        for _ in range(8):
            proxy.send(h2_frame(DATA, stranger, ECHOED))
        proxy.until(lambda: stranger in proxy.resets)
        proxy.grant(len(proxy.received[stranger]))
        self.assert_plays_on(proxy, ann)

    def test_a_proxy_whose_window_is_being_hoarded_is_sent_to_a_new_connection(self) -> None:
        proxy = self.proxy(self.guarded_server("--limit=message_burst=1000000"), window=12 << 20)
        ann = self.join(proxy, "ann")
        for _ in range(1000):
            stranger = proxy.open(path=REFLECTION)
            proxy.send(h2_frame(DATA, stranger, ECHOED, flags=1))
            proxy.until(lambda: len(proxy.received[stranger]) > 10_000 or proxy.goaways)
        proxy.until(lambda: proxy.goaways)
        self.assertEqual(proxy.goaways[0], (LAST_STREAM_ID, 0))
        self.assert_plays_on(proxy, ann)

    def test_a_large_pack_on_its_way_to_one_player_holds_up_no_other(self) -> None:
        tags = ", ".join(f"Group{n % 50}.{'Long' * 20}{n}" for n in range(8000))
        pack = self.folder() / "pack.yaml"
        pack.write_text(Path(RANGE).read_text(encoding="utf-8") + f"tags: [{tags}]\n")
        server = self.guarded_server(pack=pack)
        proxy = self.proxy(server, window=FIRST_WINDOW)
        eve, ann = proxy.open(headers=h2_header("priority", "u=0")), proxy.open()
        proxy.request(eve, join={"token": self.token("eve")})
        proxy.request(ann, join={"token": self.token("ann")})
        wait_for("both packs to be queued",
                 lambda: metric(server, "gasworks_sent_bytes_total") > 2 * len(tags))
        proxy.grant(400_000)
        proxy.until(lambda: len(proxy.received[eve]) + len(proxy.received[ann]) > 400_000)
        self.assertGreater(min(len(proxy.received[eve]), len(proxy.received[ann])), 100_000)


if __name__ == "__main__":
    main()
