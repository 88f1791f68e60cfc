"""Runs one workload against Gasworks, the floor and Colyseus, and prints what each costs."""

import contextlib
from collections.abc import Sequence
from contextlib import AbstractContextManager

from . import servers
from .process import say
from .report import Figures, Report, ratio
from .rig import Rig
from .rounds import combine
from .trial import Trial, run_trial

TRANSPORTS = {"gasworks": "grpc", "gasworks_websocket": "websocket", "gasworks_udp": "udp"}
# In the order that they run: the floor takes its messages' size from the first.
SERVERS = (*TRANSPORTS, "floor", "colyseus")
# The most that one may cost, as a multiple of another.
TARGETS = (
    ("gasworks", "floor", 1.25),
    ("gasworks", "colyseus", 1.0),
    ("gasworks_websocket", "colyseus", 0.6),
)
# Node optimises code once it has run often, which a few players would take minutes to bring about.
PRIMING_PLAYERS = 200
ROWS = (
    ("cpu_us_per_player_tick", "Server CPU, µs per player-tick", ".1f"),
    ("ratio_to_floor", "  × the floor", ".2f"),
    ("ratio_to_colyseus", "  × Colyseus", ".2f"),
    ("verdict_p50_ms", "Input to verdict, ms: median", ".1f"),
    ("verdict_p99_ms", "  99th percentile", ".1f"),
    ("bytes_down_per_player_second", "Each player, a second: bytes down", ".0f"),
    ("bytes_up_per_player_second", "  bytes up", ".0f"),
    ("updates_per_player_second", "  updates", ".1f"),
    ("shots_per_player_second", "  shots", ".2f"),
    ("hits_per_player_second", "  hits", ".2f"),
    ("server_load", "Share of its core: server", ".0%"),
    ("client_load", "  clients", ".0%"),
)


def start(
    rig: Rig, name: str, trials: dict[str, list[Trial]]
) -> AbstractContextManager[servers.Target]:
    if name == "colyseus":
        return servers.colyseus(rig)
    if name == "floor":
        summary = trials["gasworks"][0].summary
        return servers.floor(rig, round(summary.bytes_received / summary.updates_received))
    return servers.gasworks(rig, TRANSPORTS[name])


def add_ratios(columns: dict[str, Figures]) -> list[str]:
    """Adds the ratios of the servers that ran, and says how they stand against the targets."""
    notes = []
    for name, other, most in TARGETS:
        if name not in columns or other not in columns:
            continue
        pair = (columns[name], columns[other])
        times = ratio(*(figures["cpu_us_per_player_tick"] for figures in pair))
        columns[name][f"ratio_to_{other}"] = times and round(times, 3)
        if times is None or any(figures["clients_were_the_bottleneck"] for figures in pair):
            outcome = "not judged"
        else:
            outcome = "met" if times <= most else "missed"
        notes.append(f"Target, {name} at most {most:g} × {other}: {outcome}")
    return notes


def compare(
    rig: Rig, names: Sequence[str], players: int, seconds: float, rounds: int, warm_up: float
) -> Report:
    """The servers take turns, so that a machine that drifts is as unfair to each."""
    trials: dict[str, list[Trial]] = {name: [] for name in names}
    targets: dict[str, servers.Target] = {}
    with contextlib.ExitStack() as stack:
        for number in range(1, rounds + 1):
            for name in names:
                if number == 1:
                    targets[name] = stack.enter_context(start(rig, name, trials))
                    if name == "colyseus":
                        run_trial(rig, targets[name], PRIMING_PLAYERS, warm_up, 2 * warm_up)
                trial = run_trial(rig, targets[name], players, warm_up, seconds / rounds)
                trials[name].append(trial)
                say(f"Round {number} of {rounds}, {name}: {trial}")
    columns = {name: combine(trials[name]) for name in names}
    return Report(columns, ROWS, add_ratios(columns))
