"""A thin client that plays by datagram, written from docs/clients/protocol.md and game.proto alone.

Keep it so: it is how we know that those suffice. It does nothing between calls of step().
"""

import copy
import queue
import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

import grpc
from nacl.bindings import (crypto_aead_chacha20poly1305_ietf_decrypt,
                           crypto_aead_chacha20poly1305_ietf_encrypt)
from rig import PATIENCE_SECONDS, messages

T = TypeVar("T")
PROOF = 1 << 31
FRAMES_REPEATED = 3
# The bits of dx, dy, dz, dyaw and dpitch in each layout of a step.
LAYOUTS = ((6, 6, 0, 6, 4), (8, 8, 0, 8, 6), (8, 8, 7, 9, 6), (11, 11, 10, 12, 10))


@dataclass
class Entity:
    pose: tuple[int, ...] = (0, 0, 0, 0, 0)
    attributes: dict[int, float] = field(default_factory=dict)
    tags: set[int] = field(default_factory=set)

    def move(self, *by: int) -> None:
        x, y, z, yaw, pitch = (was + more for was, more in zip(self.pose, by, strict=True))
        self.pose = (x, y, z, yaw % 3600, pitch)

    def apply(self, change: Any) -> None:
        self.move(change.dx, change.dy, change.dz, change.dyaw, change.dpitch)
        self.attributes.update((a.attribute, a.exact_value or a.value) for a in change.attributes)
        self.tags = self.tags - set(change.tags_removed) | set(change.tags_added)


def at(versions: dict[int, T], tick: int) -> T:
    return copy.deepcopy(versions[max(each for each in versions if each <= tick)])


def unpack(steps: bytes) -> Iterator[list[int]]:
    while steps:
        length = 1 + next(place for place, byte in enumerate(steps) if byte < 0x80)
        step = [sum((byte & 0x7f) << 7 * place for place, byte in enumerate(steps[:length]))]
        layout = LAYOUTS[steps[length] & 3]
        end = length + (2 + sum(layout)) // 8
        number = int.from_bytes(steps[length:end], "little") >> 2
        for bits in layout:
            step.append(number % (1 << bits) - (1 << bits >> 1))
            number >>= bits
        yield step
        steps = steps[end:]


class World:
    """What the packets have said."""

    def __init__(self) -> None:
        self.tick = 0
        self.applied: list[int] = []
        self.news: list[Any] = []
        self._versions: dict[int, dict[int, Entity]] = {}
        self._own: dict[int, dict[int, float]] = {}
        self._early_news: dict[int, Any] = {}

    def entities(self) -> dict[int, Entity]:
        return {id: at(versions, self.tick) for id, versions in self._versions.items()}

    def own_attributes(self) -> dict[int, float]:
        return at(self._own, self.tick)

    def verdict_keys(self) -> list[int]:
        return [verdict.prediction_key for update in self.news for verdict in update.verdicts]

    def ack_bits(self) -> int:
        ages = (self.tick - 1 - tick for tick in self.applied[-33:-1])
        return sum(1 << age for age in ages if age < 32)

    def apply(self, packet: Any) -> None:
        tick = packet.update.tick
        if tick <= self.tick or packet.follows > self.tick:
            return
        for id in packet.update.removed_entities:
            self._versions.pop(id, None)
        for part in [packet, *packet.older]:
            baseline = tick - part.baseline_age
            for change in part.update.entities:
                versions = self._versions.setdefault(change.id, {})
                entity = Entity() if change.HasField("appearance") else at(versions, baseline)
                entity.apply(change)
                versions[tick] = entity
            for id, *by in unpack(part.update.steps):
                entity = at(self._versions[id], baseline)
                entity.move(*by)
                self._versions[id][tick] = entity
        own = at(self._own, tick - packet.baseline_age) if packet.baseline_age else {}
        own.update((a.attribute, a.exact_value or a.value) for a in packet.update.own.attributes)
        self._own[tick] = own
        self._early_news.update((news.number, news.update) for news in packet.news)
        while len(self.news) + 1 in self._early_news:
            self.news.append(self._early_news[len(self.news) + 1])
        self.tick = tick
        self.applied.append(tick)


class Path:
    """A UDP socket, and all that has reached it."""

    def __init__(self, host: str, port: int) -> None:
        family, kind, _, _, self.server = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)[0]
        # Not connected, so that it also shows an answer from the wrong address.
        self.socket = socket.socket(family, kind)
        self.received: list[bytes] = []
        self.senders: set[Any] = set()

    def send(self, datagram: bytes) -> None:
        self.socket.sendto(datagram, self.server)

    def read(self) -> list[bytes]:
        """What is new."""
        known = len(self.received)
        while select.select([self.socket], [], [], 0)[0]:
            datagram, sender = self.socket.recvfrom(65536)
            self.received.append(datagram)
            self.senders.add(sender)
        return self.received[known:]


class Client:
    def __init__(self, address: str, **join: Any) -> None:
        self.world = World()
        self.close: Any = None
        self.plain_updates = 0
        self.ticks_by_udp: list[int] = []
        self.requests_taken = 0
        self.frame: dict[str, Any] = {}
        self.loses: Callable[[], bool] = lambda: False
        self._unsent: list[Any] = []
        self._requests: list[Any] = []
        self._requests_made = self._packets_sent = self._datagrams_sent = 0
        self._counts_had: set[int] = set()
        self._heard_at = self._understood_at = float("-inf")

        self._outbox: "queue.Queue[Any]" = queue.Queue()
        self._inbox: "queue.Queue[Any]" = queue.Queue()
        self._channel = grpc.insecure_channel(address)
        game = messages("game")
        play = self._channel.stream_stream("/gasworks.v1.Game/Play",
                                           game.PlayRequest.SerializeToString,
                                           game.PlayResponse.FromString)
        self.send_on_stream(join={"datagrams": True, "server_aims": True, **join})
        self._call = play(iter(self._outbox.get, None))
        first = next(self._call)
        assert first.HasField("welcome"), first
        self.welcome, self.offer = first.welcome, first.welcome.datagrams
        self._host = self.offer.host or address.rpartition(":")[0].strip("[]")
        self._paths: list[Path] = []
        self.path: Path | None = None
        threading.Thread(target=self._read_stream, daemon=True).start()

    def hang_up(self) -> None:
        self._outbox.put(None)
        self._channel.close()
        for path in self._paths:
            path.socket.close()

    def new_path(self, host: str = "") -> Path:
        self._paths.append(Path(host or self._host, self.offer.port))
        return self._paths[-1]

    def send_on_stream(self, **request: Any) -> None:
        self._outbox.put(messages("game").PlayRequest(**request))
        self._streamed_at = time.monotonic()

    def activate(self, ability: str, key: int) -> None:
        """In the next frame."""
        id = list(self.welcome.content.abilities).index(ability)
        self._unsent.append({"activate": {"ability": id, "prediction_key": key}})

    def seal(self, payload: bytes, proof: bool = False) -> bytes:
        self._datagrams_sent += 1
        header = (self._datagrams_sent | PROOF * proof).to_bytes(4, "little")
        sealed = crypto_aead_chacha20poly1305_ietf_encrypt(payload, None, header + bytes(8),
                                                           self.offer.client_key)
        return bytes(self.offer.connection_id + header + sealed)

    def unseal(self, datagram: bytes) -> tuple[int, bytes]:
        """Its header and payload. Nobody else writes to these sockets, so a bad tag is an error."""
        payload = crypto_aead_chacha20poly1305_ietf_decrypt(
            datagram[4:], None, datagram[:4] + bytes(8), self.offer.server_key)
        return int.from_bytes(datagram[:4], "little"), payload

    def packet(self, by_udp: bool = True) -> bytes:
        self._packets_sent += by_udp
        newest = self._requests_made - FRAMES_REPEATED
        self._requests = [each for each in self._requests if each.number > self.requests_taken
                          and (each.request.input.commands or each.number > newest)]
        return bytes(messages("game").ClientPacket(
            number=self._packets_sent * by_udp, ack_tick=self.world.tick,
            ack_bits=self.world.ack_bits(), requests=self._requests,
            deaf=time.monotonic() - self._heard_at > self._patience()).SerializeToString())

    def make_request(self) -> None:
        self._requests_made += 1
        frame = {**self.frame, "commands": self._unsent}
        self._unsent = []
        self._requests.append(messages("game").NumberedRequest(
            number=self._requests_made, request={"ack_tick": self.world.tick, "input": frame}))

    def step(self) -> None:
        """Reads what has come, and sends a frame. With no path, it keeps to the stream."""
        self.read()
        if not self.welcome.HasField("datagrams"):
            return
        self.make_request()
        if self.path and not self.loses():
            self.path.send(self.seal(self.packet()))
        if time.monotonic() - self._understood_at > self._patience():
            self.send_on_stream(packet=self.packet(by_udp=False))
        elif time.monotonic() - self._streamed_at > 5:
            self.send_on_stream()

    def read(self) -> None:
        while not self._inbox.empty():
            response = self._inbox.get()
            if response.HasField("packet"):
                self._take(messages("game").ServerPacket.FromString(response.packet))
            elif response.HasField("close"):
                self.close = response.close
            self.plain_updates += response.HasField("update")
        for datagram in self.path.read() if self.path else []:
            header, payload = self.unseal(datagram)
            count = header & ~PROOF
            assert count not in self._counts_had, f"the server used count {count} twice"
            self._counts_had.add(count)
            if header & PROOF:
                assert self.path
                self.path.send(self.seal(payload, proof=True))
            elif not self.loses():
                self._take_datagram(messages("game").ServerPacket.FromString(payload))

    def _take_datagram(self, packet: Any) -> None:
        self._heard_at = time.monotonic()
        if not packet.deaf:
            self._understood_at = self._heard_at
        if packet.HasField("update"):
            self.ticks_by_udp.append(packet.update.tick)
        self._take(packet)

    def _take(self, packet: Any) -> None:
        self.requests_taken = max(self.requests_taken, packet.requests_taken)
        self.world.apply(packet)

    def _patience(self) -> float:
        return float(max(0.125, 3.5 / self.welcome.send_rate))

    def _read_stream(self) -> None:
        try:
            for response in self._call:
                self._inbox.put(response)
        except grpc.RpcError:
            pass


def play_until(what: str, condition: Callable[[], T | None], *clients: Client) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        for client in clients:
            assert client.close is None, f"closed before {what}: {client.close}"
            client.step()
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(1 / 30)
    return result
