"""Starts each server on free loopback ports, and says how its clients are run."""

import contextlib
import http.client
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from .process import Child, pin_family, running
from .rig import ARENA, COLYSEUS, FLOOR, Rig

SECONDS_TO_START = 120
# The line of `gasworks serve` that gives the address at which each transport's players join.
TRANSPORTS = {"grpc": "game:", "websocket": "websocket:", "udp": "game:"}


@dataclass(frozen=True)
class Target:
    """A running server, and the command that plays the workload against it."""

    server: Child
    clients: Sequence[object]
    has_game: bool = True
    by_datagram: bool = False


def thin_bots(rig: Rig, address: str, by_datagram: bool = False) -> list[object]:
    route = ["--server", address] if by_datagram else ["--server", address, "--no-udp"]
    return [rig.gasworks, "bots", "--thin", "--behaviour", "strafe", "--json", *route]


@contextlib.contextmanager
def serve(binary: Path, pack: Path, *flags: str, rig: Rig | None = None) -> Iterator[Child]:
    """`gasworks serve`, once it is ready. Unless the flags name one, its database is new."""
    ports = [f"--{name}-port=0" for name in ("game", "admin", "metrics", "web")]
    with tempfile.TemporaryDirectory(prefix="gasworks-") as folder:
        # Started by root, PostgreSQL runs as another user, who must be able to get in.
        Path(folder).chmod(0o755)
        command = [binary, "serve", pack, "--data-dir", f"{folder}/data", *ports, *flags]
        with running("gasworks serve", command, rig.server_core if rig else None) as server:
            server.wait_for_line("ready", SECONDS_TO_START)
            if rig:
                # A real database is on another machine, and takes nothing from the server's core.
                for file in Path(folder).rglob("postmaster.pid"):
                    pin_family(int(file.read_text().split()[0]), rig.client_core)
            yield server


def read_metrics(server: Child) -> dict[str, float]:
    """Each series of a Gasworks server, by its name and labels as written."""
    url = urlsplit(server.wait_for_line("metrics:", 0))
    with contextlib.closing(http.client.HTTPConnection(url.netloc, timeout=30)) as connection:
        try:
            connection.request("GET", url.path)
            lines = connection.getresponse().read().decode().splitlines()
        except (OSError, http.client.HTTPException) as error:
            raise server.failure(f"did not give its metrics: {error}") from None
    series = (line.rpartition(" ") for line in lines if line and not line.startswith("#"))
    return {name: float(value) for name, _, value in series}


@contextlib.contextmanager
def gasworks(rig: Rig, transport: str, *flags: str) -> Iterator[Target]:
    with serve(rig.gasworks, ARENA, "--workers=1", *flags, rig=rig) as server:
        address, by_datagram = server.wait_for_line(TRANSPORTS[transport], 0), transport == "udp"
        yield Target(server, thin_bots(rig, address, by_datagram), by_datagram=by_datagram)


@contextlib.contextmanager
def floor(rig: Rig, update_bytes: int) -> Iterator[Target]:
    command = [rig.programs / FLOOR, "--port", 0, "--update-bytes", update_bytes]
    with running("the floor", command, rig.server_core) as server:
        server.wait_for_line("ready", SECONDS_TO_START)
        address = f"127.0.0.1:{server.wait_for_line('port', 0)}"
        yield Target(server, thin_bots(rig, address), has_game=False)


@contextlib.contextmanager
def colyseus(rig: Rig) -> Iterator[Target]:
    node = ["env", "NODE_ENV=production", "node"]
    programs = COLYSEUS / "node_modules/.cache"
    command = [*node, programs / "server.mjs", ARENA / "yard.yaml"]
    with running("Colyseus", command, rig.server_core) as server:
        server.wait_for_line("ready", SECONDS_TO_START)
        address = f"ws://127.0.0.1:{server.wait_for_line('port', 0)}"
        yield Target(server, [*node, programs / "clients.mjs", "--server", address])
