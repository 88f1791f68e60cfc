"""Keeps players coming and going over gRPC and WebSocket, and judges whether memory stays flat."""

import statistics
import time
from collections.abc import Sequence

from . import servers
from .process import say
from .report import Figures
from .rig import Rig
from .trial import playing, summary_of
from .workload import TICK_RATE

SAMPLES = 60
# Memory is flat if its trend, over the samples that are judged, adds no more than this share.
FLAT_GROWTH = 0.02
# Players are away between sessions and between matches, but not for more of the time than this.
MOST_ABSENCE = 0.25
JOINS = 'gasworks_joins_total{kind="new"}'
ROWS = (
    ("joins", "Players who came", ",d"),
    ("matches_ended", "Matches that ended", ",d"),
    ("errors", "Errors", "d"),
    ("settled_bytes", "Resident memory, bytes: after a third", ",d"),
    ("final_bytes", "  at the end", ",d"),
    ("growth_bytes", "  trend between the two", "+,d"),
    ("flat", "Flat", ""),
)


def judge(resident_bytes: Sequence[int]) -> Figures:
    """Leaves out the first third of evenly spaced samples, in which pools and caches fill."""
    judged = resident_bytes[len(resident_bytes) // 3:]
    growth = statistics.linear_regression(range(len(judged)), judged).slope * (len(judged) - 1)
    return {
        "settled_bytes": judged[0],
        "final_bytes": judged[-1],
        "growth_bytes": round(growth),
        "flat": growth <= FLAT_GROWTH * judged[0],
    }


def soak(rig: Rig, players: int, seconds: float, session: float, by_datagram: bool) -> Figures:
    samples = []
    with servers.gasworks(rig, "grpc") as target:
        server = target.server
        addresses = ",".join(server.wait_for_line(line, 0) for line in ("game:", "websocket:"))
        both = servers.Target(server, servers.thin_bots(rig, addresses, by_datagram))
        # The bots outlast the last sample, which must not see them leave.
        times = ("--seconds", seconds + 1, "--ramp", seconds / SAMPLES, "--session", session)
        with playing(rig, both, players, *times) as bots:
            began = time.monotonic()
            for number in range(1, SAMPLES + 1):
                time.sleep(max(0, began + seconds * number / SAMPLES - time.monotonic()))
                if bots.process.poll() is not None:
                    raise bots.failure("ended early")
                samples.append(server.resident_bytes())
                say(f"{time.monotonic() - began:.0f} s: {samples[-1] / 1e6:.2f} MB")
            summary = summary_of(bots)
        metrics = servers.read_metrics(server)

    faults = [f"{count} errors: {cause}" for cause, count in summary.errors_by_cause.items()]
    if summary.updates_received < (1 - MOST_ABSENCE) * players * TICK_RATE * seconds:
        faults.append(f"only {summary.updates_received} updates arrived")
    if metrics[JOINS] < 2 * players:
        faults.append("too few players came and went: raise --seconds or lower --session")
    ended = (n for name, n in metrics.items() if name.startswith("gasworks_matches_ended_total"))
    return {
        "joins": int(metrics[JOINS]),
        "matches_ended": int(sum(ended)),
        "errors": sum(summary.errors_by_cause.values()),
        **judge(samples),
        **({"flat": None} if faults else {}),
        "resident_bytes": samples,
        "faults": faults,
    }
