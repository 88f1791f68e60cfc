"""Measures memory, empty and per match, the time to start, and a player's payload."""

import statistics
import time

from . import servers
from .process import say
from .report import Figures
from .rig import Rig
from .trial import run_trial
from .workload import MATCH_SIZE

STARTS = 3
WARM_UP_SECONDS = 2
ROWS = (
    ("empty_bytes", "Resident memory, bytes: empty", ",d"),
    ("bytes_per_match", "  added by a match of 10, connections and all", ",d"),
    ("ready_seconds", "Seconds to ready, with the database up", ".3f"),
    ("bytes_down_per_player_second", "Payload to a player, bytes a second", ",.0f"),
)


def seconds_to_ready(rig: Rig, database_url: str) -> float:
    began = time.monotonic()
    with servers.gasworks(rig, "grpc", "--database-url", database_url):
        return time.monotonic() - began


def footprint(rig: Rig, transport: str, matches: int, seconds: float) -> Figures:
    with servers.gasworks(rig, transport) as target:
        database_url = target.server.wait_for_line("database:", 0)
        ready = statistics.median(seconds_to_ready(rig, database_url) for _ in range(STARTS))
        empty = target.server.resident_bytes()
        trial = run_trial(rig, target, matches * MATCH_SIZE, WARM_UP_SECONDS, seconds)
    say(f"{transport}, {matches} matches: {trial}")
    payload = trial.per_player_second(trial.summary.bytes_received)
    return {
        "empty_bytes": empty,
        "bytes_per_match": None if trial.faults else (trial.resident_bytes - empty) // matches,
        "ready_seconds": ready,
        "bytes_down_per_player_second": None if trial.faults else payload,
        "faults": trial.faults,
    }
