"""Clients that write HTTP/2's and WebSocket's frames themselves, so as to write odd ones."""

import socket
import ssl
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rig import PATIENCE_SECONDS, messages

DATA, HEADERS, RST_STREAM, SETTINGS, PING, GOAWAY = 0, 1, 3, 4, 6, 7
WINDOW_UPDATE, CONTINUATION = 8, 9
REFUSED_STREAM, CANCEL, ENHANCE_YOUR_CALM = 7, 8, 11
PLAY = "/gasworks.v1.Game/Play"
PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
CONTINUED, TEXT, BINARY, WS_CLOSE, WS_PING, WS_PONG = 0, 1, 2, 8, 9, 10
# The key and its answer are the example of RFC 6455.
UPGRADE = (b"GET /play HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: keep-alive, Upgrade\r\n"
           b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
           b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n")
ACCEPT = b"Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"


def request(**fields: Any) -> bytes:
    return bytes(messages("game").PlayRequest(**fields).SerializeToString())


def h2_frame(kind: int, stream: int, payload: bytes = b"", flags: int = 0) -> bytes:
    return len(payload).to_bytes(3, "big") + struct.pack(">BBI", kind, flags, stream) + payload


def h2_greeting(window: int = 1 << 20) -> bytes:
    return PREFACE + h2_frame(SETTINGS, 0, struct.pack(">HI", 4, window))


def h2_header(name: str, value: str) -> bytes:
    """Each is under 127 bytes."""
    return bytes([0, len(name)]) + name.encode() + bytes([len(value)]) + value.encode()


def h2_call(stream: int, content_type: str = "application/grpc", path: str = PLAY,
            more: bytes = b"") -> bytes:
    headers = {":method": "POST", ":scheme": "http", ":path": path, ":authority": "127.0.0.1",
               "content-type": content_type, "te": "trailers"}
    block = b"".join(h2_header(name, value) for name, value in headers.items()) + more
    return b"".join(
        h2_frame(CONTINUATION if at else HEADERS, stream, block[at:at + 16384],
                 flags=4 if at + 16384 >= len(block) else 0) for at in range(0, len(block), 16384))


def grpc_message(message: bytes, compressed: bool = False) -> bytes:
    return struct.pack(">?I", compressed, len(message)) + message


def ws_frame(opcode: int, payload: bytes, final: bool = True) -> bytes:
    mask = b"\x11\x22\x33\x44"
    size = bytes([0x80 | len(payload)]) if len(payload) < 126 else struct.pack(
        ">BH", 0xFE, len(payload))
    masked = bytes(byte ^ mask[index % 4] for index, byte in enumerate(payload))
    return bytes([final << 7 | opcode]) + size + mask + masked


class Connection:
    def __init__(self, address: str) -> None:
        port = int(address.rpartition(":")[2].partition("/")[0])
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.input = self.socket.makefile("rb")

    def send(self, *parts: bytes) -> None:
        self.socket.sendall(b"".join(parts))

    def use_tls(self, certificate: Path) -> None:
        context = ssl.create_default_context(cafile=certificate)
        context.set_alpn_protocols(["h2"])
        self.input.close()
        self.socket = context.wrap_socket(self.socket, server_hostname="localhost")
        self.input = self.socket.makefile("rb")

    def close(self) -> None:
        self.input.close()
        self.socket.close()

    def read_to_end(self) -> bytes:
        try:
            return self.input.read()
        except ConnectionResetError:
            return b""

    def h2_frames(self) -> Iterator[tuple[int, int, bytes]]:
        """Kind, stream and payload."""
        while len(head := self.input.read(9)) == 9:
            yield head[3], int.from_bytes(head[5:], "big"), self.input.read(
                int.from_bytes(head[:3], "big"))

    def grpc_responses(self) -> Iterator[Any]:
        """Of a connection with one call."""
        data = b""
        for kind, _, payload in self.h2_frames():
            data += payload if kind == DATA else b""
            while len(data) >= (end := 5 + int.from_bytes(data[1:5], "big")):
                yield messages("game").PlayResponse.FromString(data[5:end])
                data = data[end:]

    def http_head(self) -> bytes:
        return b"".join(iter(lambda: self.input.readline() or b"\r\n", b"\r\n"))

    def ws_frames(self) -> Iterator[tuple[int, bytes]]:
        while len(head := self.input.read(2)) == 2:
            size = head[1]
            if size >= 126:
                size = int.from_bytes(self.input.read(2 if size == 126 else 8), "big")
            yield head[0] & 15, self.input.read(size)

    def ws_responses(self) -> Iterator[Any]:
        return (messages("game").PlayResponse.FromString(payload)
                for opcode, payload in self.ws_frames() if opcode == BINARY)
