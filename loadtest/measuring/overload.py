"""Offers more players than one core holds, and counts refusals and late ticks."""

import time

from . import servers
from .capacity import ON_TIME
from .process import say
from .report import Figures
from .rig import Rig
from .trial import PATIENCE_SECONDS, on_time_share, playing, summary_of

REFUSALS = 'gasworks_connections_closed_total{reason="server_full"}'
ROWS = (
    ("offered_players", "Players offered", "d"),
    ("seated_players", "  seated at the end", "d"),
    ("refused_joins", "Joins refused, retries included", "d"),
    ("other_errors", "Other errors", "d"),
    ("ramp_on_time_share", "Ticks on time: while they came", ".2%"),
    ("on_time_share", "  once all had", ".2%"),
    ("worker_load", "The worker's load at the end", ".0%"),
    ("protected", "Refused the rest, and kept 99% on time", ""),
)


def overload(
    rig: Rig, transport: str, players: int, ramp: float, seconds: float, load_percent: int | None
) -> Figures:
    limit = [f"--limit=worker_load_percent={load_percent}"] if load_percent else []
    with servers.gasworks(rig, transport, *limit) as target:
        say(f"{transport}: offering {players} players over {ramp:g} s")
        empty = servers.read_metrics(target.server)
        # The bots outlast the last reading, which must see them all.
        times = ("--ramp", ramp, "--warm-up", ramp, "--seconds", seconds + 1)
        with playing(rig, target, players, *times) as bots:
            bots.wait_for_line("measuring", ramp + PATIENCE_SECONDS)
            full = servers.read_metrics(target.server)
            time.sleep(seconds)
            end = servers.read_metrics(target.server)
            summary = summary_of(bots)

    refused = int(end[REFUSALS])
    errors = {why: n for why, n in summary.errors_by_cause.items() if "server_full" not in why}
    on_time = on_time_share(full, end)
    warnings = [f"{count} errors: {cause}" for cause, count in errors.items()]
    if summary.bots_were_the_bottleneck:
        warnings.append("the bots were the bottleneck; a lower --load-percent needs fewer of them")
    overloaded = refused > 0 or on_time < ON_TIME
    return {
        "offered_players": players,
        "seated_players": int(end["gasworks_players"]),
        "refused_joins": refused,
        "other_errors": sum(errors.values()),
        "ramp_on_time_share": on_time_share(empty, full),
        "on_time_share": on_time,
        "worker_load": end["gasworks_worker_load_ratio"],
        "protected": (on_time >= ON_TIME and not errors) if overloaded else None,
        "warnings": warnings,
        "faults": [] if overloaded else ["it held all: raise --players or lower --load-percent"],
    }
