"""Thin bots against servers that are not Gasworks: gRPC's own, and a WebSocket spoken by hand."""

import base64
import hashlib
import json
import os
import pty
import re
import socket
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import grpc
from rig import GASWORKS, PATIENCE_SECONDS, Process, Rig, main, messages

CONTINUATION, BINARY, PING, PONG, FINAL = 0, 2, 9, 10, 0x80


def response(**body: Any) -> bytes:
    return bytes(messages("game").PlayResponse(**body).SerializeToString())


def greeting() -> list[bytes]:
    """Its Welcome is larger than any window or buffer on the way."""
    content = {"abilities": ["Shot"], "level_name": "x" * 5_000_000}
    return [response(welcome={"tick_rate": 30, "content": content}), response(update={"tick": 1})]


def farewell() -> bytes:
    return response(close={"reason": "CLOSE_REASON_KICKED", "message": "that will do"})


def verdict_on(encoded: bytes) -> bytes | None:
    for command in messages("game").PlayRequest.FromString(encoded).input.commands:
        verdict = {"prediction_key": command.activate.prediction_key, "result": 1}
        return response(update={"tick": 2, "verdicts": [verdict]})
    return None


def frame(first_byte: int, payload: bytes) -> bytes:
    size = len(payload)
    length = (bytes([size]) if size < 126 else b"\x7e" + size.to_bytes(2, "big") if size < 65_536
              else b"\x7f" + size.to_bytes(8, "big"))
    return bytes([first_byte]) + length + payload


class WebSocket:
    def __init__(self, listener: socket.socket) -> None:
        self.socket = listener.accept()[0]
        self.socket.settimeout(PATIENCE_SECONDS)
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += self.read(1)
        key = re.findall(rb"Sec-WebSocket-Key: (\S+)", head)[0]
        digest = hashlib.sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest()
        self.socket.sendall(b"HTTP/1.1 101 Switching Protocols\r\nSec-WebSocket-Accept: "
                            + base64.b64encode(digest) + b"\r\n\r\n")

    def read(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            more = self.socket.recv(size - len(data))
            assert more, "the bot hung up"
            data += more
        return data

    def read_frame(self) -> tuple[int, bytes]:
        first, second, *mask = self.read(6)
        assert 0x80 <= second < 0x80 + 126, "a bot's frames are masked and short"
        masked = self.read(second - 0x80)
        return first & 0xF, bytes(byte ^ mask[i % 4] for i, byte in enumerate(masked))


class ForeignServer(Rig):
    def command(self, address: str) -> list[str]:
        return [GASWORKS, "bots", "--thin", "--players=1", "--seconds=0", "--json",
                f"--server={address}"]

    def summary_of(self, bots: Process) -> Any:
        self.assertEqual(bots.exit_code(), 1, bots.log())
        return json.loads(bots.output())

    def serve_grpc(self, service: str) -> str:
        def play(requests: Iterator[bytes], _: Any) -> Iterator[bytes]:
            yield from greeting()
            yield next(filter(None, map(verdict_on, requests)))
            yield farewell()

        server = grpc.server(ThreadPoolExecutor(), handlers=[grpc.method_handlers_generic_handler(
            service, {"Play": grpc.stream_stream_rpc_method_handler(play)})])
        port = server.add_insecure_port("127.0.0.1:0")
        server.start()
        self.addCleanup(server.stop, 0)
        return f"127.0.0.1:{port}"

    def listen(self) -> tuple[socket.socket, list[str]]:
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(PATIENCE_SECONDS)
        return listener, self.command(f"ws://127.0.0.1:{listener.getsockname()[1]}/play")

    def accept(self, listener: socket.socket) -> WebSocket:
        peer = WebSocket(listener)
        self.addCleanup(peer.socket.close)
        return peer

    def test_they_play_on_the_server_of_grpcs_own_library(self) -> None:
        summary = self.summary_of(self.start(*self.command(self.serve_grpc("gasworks.v1.Game"))))
        self.assertEqual(summary["verdicts"], 1)
        self.assertEqual(summary["errors_by_cause"], {"kicked: that will do": 1})

    def test_a_grpc_status_is_told(self) -> None:
        summary = self.summary_of(self.start(*self.command(self.serve_grpc("another.Service"))))
        self.assertRegex(next(iter(summary["errors_by_cause"])), "^unreachable: .*gRPC status 12")

    def test_fragments_are_joined_and_a_ping_among_them_is_answered(self) -> None:
        listener, command = self.listen()
        bots = self.start(*command)
        peer = self.accept(listener)
        welcome, update = greeting()
        peer.socket.sendall(
            frame(BINARY, welcome[:300]) + frame(FINAL | PING, b"there?") + frame(CONTINUATION, b"")
            + frame(FINAL | CONTINUATION, welcome[300:]) + frame(FINAL | BINARY, update))
        pongs, verdict = [], None
        while not verdict:
            opcode, payload = peer.read_frame()
            if opcode == PONG:
                pongs.append(payload)
            else:
                verdict = verdict_on(payload)
        peer.socket.sendall(frame(FINAL | BINARY, verdict) + frame(FINAL | BINARY, farewell()))

        summary = self.summary_of(bots)
        self.assertEqual(pongs, [b"there?"])
        self.assertEqual(summary["verdicts"], 1)
        self.assertEqual(summary["errors_by_cause"], {"kicked: that will do": 1})

    def test_what_is_malformed_is_an_error_that_says_so(self) -> None:
        for sent, cause in [(frame(PING, b"a ping in pieces"), "frame is malformed"),
                            (frame(FINAL | BINARY, b"\x12\x7f"), "not a PlayResponse"),
                            (frame(FINAL | BINARY, response(welcome={})), "tick_rate: 0")]:
            listener, command = self.listen()
            bots = self.start(*command)
            self.accept(listener).socket.sendall(sent)
            self.assertIn(cause, next(iter(self.summary_of(bots)["errors_by_cause"])))

    def test_on_a_terminal_the_progress_line_is_rewritten_in_place(self) -> None:
        _, command = self.listen()
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal) as bots:
            os.close(terminal)
            shown = b""
            while shown.count(b"0 playing") < 2:
                shown += os.read(screen, 1000)
            bots.terminate()
        self.assertEqual((shown.count(b"\r"), shown.count(b"\n")), (2, 0), shown)


if __name__ == "__main__":
    main()
