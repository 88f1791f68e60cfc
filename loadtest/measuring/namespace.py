"""A network with only a loopback interface, on which the kernel really drops packets."""

import contextlib
import ctypes
import json
import os
import shutil
import subprocess
from collections.abc import Iterator

from .process import Failure

CLONE_NEWNET = 0x40000000
PRESENT = "/proc/thread-self/ns/net"
# On the way in, since a drop on the way out is reported to the sender.
RULES = """
table inet loss {{
  counter seen {{}}
  counter dropped {{}}
  chain game {{
    counter name seen
    numgen random mod 100 < {percent} counter name dropped drop
  }}
  chain input {{
    type filter hook input priority 0
    meta l4proto {{ tcp, udp }} th dport {port} goto game
    meta l4proto {{ tcp, udp }} th sport {port} goto game
  }}
}}
"""


def system_call(name: str, *arguments: int) -> None:
    if getattr(ctypes.CDLL(None, use_errno=True), name)(*arguments) != 0:
        raise Failure(
            f"cannot use a network namespace: {os.strerror(ctypes.get_errno())}; run this as root, "
            "or under: unshare --map-current-user --keep-caps --net"
        )


@contextlib.contextmanager
def coming_back() -> Iterator[None]:
    with open(PRESENT, "rb") as home:
        try:
            yield
        finally:
            system_call("setns", home.fileno(), CLONE_NEWNET)


class Namespace:
    """It has no name, so the kernel removes it once it is closed and its processes have ended."""

    def __init__(self) -> None:
        with coming_back():
            system_call("unshare", CLONE_NEWNET)
            self._file = open(PRESENT, "rb")
        self._run("ip", "link", "set", "lo", "up")

    def close(self) -> None:
        self._file.close()

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        """Sockets and processes that are made in the block stay in the namespace."""
        with coming_back():
            system_call("setns", self._file.fileno(), CLONE_NEWNET)
            yield

    def start_dropping(self, port: int, percent: int) -> None:
        """Of the TCP and UDP packets to that port, and of those from it."""
        self._run("nft", "--file", "-", stdin=RULES.format(port=port, percent=percent))

    def stop_dropping(self) -> float:
        """The share of the port's packets that were dropped."""
        listed = json.loads(self._run("nft", "--json", "list", "counters"))["nftables"]
        self._run("nft", "delete", "table", "inet", "loss")
        counters = (each["counter"] for each in listed if "counter" in each)
        packets: dict[str, int] = {counter["name"]: counter["packets"] for counter in counters}
        return packets["dropped"] / max(packets["seen"], 1)

    def _run(self, name: str, *arguments: str, stdin: str = "") -> str:
        program = shutil.which(name) or shutil.which(name, path="/usr/sbin")
        if program is None:
            raise Failure(f"{name} is not installed")
        with self.entered():
            done = subprocess.run(
                [program, *arguments], input=stdin, capture_output=True, text=True, check=False
            )
        if done.returncode != 0:
            raise Failure(f"{name} failed: {done.stderr.strip()}")
        return done.stdout
