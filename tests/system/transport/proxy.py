"""A proxy's end of an HTTP/2 connection, on which each stream is somebody else's."""

import collections
import itertools
import struct
from collections.abc import Callable, Iterator
from typing import Any

from by_hand import (DATA, GOAWAY, PING, PLAY, RST_STREAM, SETTINGS, WINDOW_UPDATE, Connection,
                     grpc_message, h2_call, h2_frame, h2_greeting, request)
from rig import messages

FIRST_WINDOW = 65535


class Proxy:
    def __init__(self, connection: Connection, window: int = 1 << 30) -> None:
        """`window` is all that the server may send, on all streams together, until given more."""
        self.send = connection.send
        self.settings: dict[int, int] = {}
        self.own_window = FIRST_WINDOW
        self.resets: dict[int, int] = {}
        self.goaways: list[tuple[int, int]] = []
        self.received: dict[int, bytearray] = collections.defaultdict(bytearray)
        self._frames = connection.h2_frames()
        self._ids = itertools.count(1, 2)
        self._pongs = 0
        self.send(h2_greeting(1 << 30))
        if window > FIRST_WINDOW:
            self.grant(window - FIRST_WINDOW)
        self.until(lambda: self.settings)
        self.send(h2_frame(SETTINGS, 0, flags=1))

    def grant(self, window: int) -> None:
        self.send(h2_frame(WINDOW_UPDATE, 0, struct.pack(">I", window)))

    def new_id(self) -> int:
        return next(self._ids)

    def open(self, body: bytes = b"", path: str = PLAY, headers: bytes = b"") -> int:
        stream = self.new_id()
        self.send(h2_call(stream, path=path, more=headers),
                  h2_frame(DATA, stream, body) if body else b"")
        return stream

    def request(self, stream: int, **fields: Any) -> None:
        self.send(h2_frame(DATA, stream, grpc_message(request(**fields))))

    def responses(self, stream: int) -> Iterator[Any]:
        data = self.received[stream]
        while True:
            self.until(lambda: len(data) >= 5 + int.from_bytes(data[1:5], "big")
                       or stream in self.resets)
            end = 5 + int.from_bytes(data[1:5], "big")
            assert len(data) >= end, f"stream {stream} was reset with {self.resets[stream]}"
            message = bytes(data[5:end])
            del data[:end]
            yield messages("game").PlayResponse.FromString(message)

    def catch_up(self) -> None:
        """Returns once the server has read all that was sent, and its resets have come."""
        for _ in range(2):  # A ping's answer overtakes them.
            before = self._pongs
            self.send(h2_frame(PING, 0, bytes(8)))
            self.until(lambda: self._pongs > before)

    def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            frame = next(self._frames, None)
            assert frame is not None, f"the server ended the connection: {self.goaways}"
            kind, stream, payload = frame
            if kind == DATA:
                self.received[stream] += payload
            elif kind == RST_STREAM:
                self.resets[stream] = int.from_bytes(payload, "big")
            elif kind == GOAWAY:
                last_stream, error = struct.unpack(">II", payload[:8])
                self.goaways.append((last_stream, error))
            elif kind == SETTINGS:
                for name, value in struct.iter_unpack(">HI", payload):
                    self.settings[name] = value
            elif kind == WINDOW_UPDATE and stream == 0:
                self.own_window += int.from_bytes(payload, "big")
            elif kind == PING:
                self._pongs += 1
