"""A server for each test, and the ways into its ports."""

import queue
from collections.abc import Iterator
from typing import Any

import grpc
from by_hand import (ACCEPT, DATA, UPGRADE, Connection, grpc_message, h2_call, h2_frame,
                     h2_greeting, request)
from rig import PATIENCE_SECONDS, Rig, Server, get, messages

RANGE = "tests/support/server/range.yaml"


def first(responses: Iterator[Any], field: str) -> Any:
    return next(getattr(each, field) for each in responses if each.HasField(field))


def metric(server: Server, series: str) -> float:
    lines = (get(server.addresses["metrics"]) or "").splitlines()
    return next(float(line.split()[-1]) for line in lines if line.startswith(series + " "))


class TransportRig(Rig):
    def server(self, *flags: Any, pack: Any = RANGE) -> Server:
        server = self.serve(*flags, pack=pack)
        self.addCleanup(self.stop_cleanly, server)
        return server

    def stop_cleanly(self, server: Server) -> None:
        server.stop()
        self.assertEqual(server.process.exit_code(), 0, server.process.log()[-4000:])

    def connect(self, server: Server, port: str) -> Connection:
        connection = Connection(server.addresses[port])
        self.addCleanup(connection.close)
        return connection

    def join_over_grpc(self, server: Server, *then: bytes, window: int = 1 << 20) -> Connection:
        client = self.connect(server, "game")
        client.send(h2_greeting(window), h2_call(1),
                    h2_frame(DATA, 1, grpc_message(request(join={}))), *then)
        return client

    def upgrade(self, server: Server) -> Connection:
        client = self.connect(server, "websocket")
        client.send(UPGRADE)
        self.assertIn(ACCEPT, client.http_head())
        return client

    def play(self, channel: grpc.Channel, **join: Any) -> tuple["queue.Queue[Any]", Any]:
        requests: "queue.Queue[Any]" = queue.Queue()
        requests.put(request(join=join))
        self.addCleanup(requests.put, None)
        call = channel.stream_stream("/gasworks.v1.Game/Play", None,
                                     messages("game").PlayResponse.FromString)
        return requests, call(iter(requests.get, None), timeout=PATIENCE_SECONDS)

    def assert_closed(self, responses: Iterator[Any], reason: str, cause: str) -> None:
        close = first(responses, "close")
        self.assertEqual(messages("game").CloseReason.Name(close.reason), "CLOSE_REASON_" + reason)
        self.assertIn(cause, close.message)
