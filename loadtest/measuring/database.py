"""Measures what players whose profiles never stop changing ask of the database."""

import subprocess
import tempfile
import time
from pathlib import Path

from . import servers
from .process import say
from .report import Figures
from .rig import Rig
from .trial import JOINS_PER_SECOND, PATIENCE_SECONDS, on_time_share, playing, summary_of
from .workload import MATCH_SIZE

WARM_UP_SECONDS = 6
# Everybody earns ten times a second. These are the seconds between a player's purchases.
WORKLOADS = {"earning": 86_400, "buying": 10, "spending": 0.1}
ROWS = (
    ("rows_per_second", "Rows written a second", ",.0f"),
    ("transactions_per_second", "Transactions a second", ",.1f"),
    ("milliseconds_per_save", "Milliseconds for a save, on average", ".1f"),
    ("on_time", "Ticks on time", ".2%"),
)
PACK = """
attribute_sets:
  Purse:
    Gold: {{default: 0, persist: true}}
effects:
  Wage: {{duration: infinite, period: 0.1, modifiers: [{{attribute: Gold, magnitude: 3}}]}}
  Price: {{duration: infinite, period: {period}, modifiers: [{{attribute: Gold, magnitude: -1}}]}}
items:
  Sword:
    attributes: {{Edge: {{default: 7, persist: true}}}}
pawns:
  Hero: {{attribute_sets: [Purse], effects: [Wage, Price], inventory: [Sword, Sword, Sword, Sword]}}
match: {{pawn: Hero, max_players: {players}}}
"""
DURATION = "gasworks_database_duration_seconds"


def rows_written(url: str) -> int:
    query = "SELECT sum(n_tup_ins + n_tup_upd + n_tup_del) FROM pg_stat_user_tables"
    command = ["psql", "--no-psqlrc", "--tuples-only", "--command", query, url]
    return int(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def database(rig: Rig, workload: str, players: int, seconds: float) -> Figures:
    ramp = players / JOINS_PER_SECOND
    # The clients outlast the window, so that their leaving is not counted.
    times = ("--ramp", ramp, "--warm-up", ramp + WARM_UP_SECONDS, "--seconds", seconds + 1)
    with tempfile.TemporaryDirectory(prefix="gasworks-") as folder:
        pack = Path(folder, "pack.yaml")
        pack.write_text(PACK.format(period=WORKLOADS[workload], players=MATCH_SIZE))
        with servers.serve(rig.gasworks, pack, "--workers=1", rig=rig) as server:
            url = server.wait_for_line("database:", 0)
            address = server.wait_for_line("game:", 0)
            target = servers.Target(server, servers.thin_bots(rig, address))
            with playing(rig, target, players, *times) as clients:
                clients.wait_for_line("measuring", ramp + WARM_UP_SECONDS + PATIENCE_SECONDS)
                rows, before = rows_written(url), servers.read_metrics(server)
                began = time.monotonic()
                time.sleep(seconds)
                rows, after = rows_written(url) - rows, servers.read_metrics(server)
                elapsed = time.monotonic() - began
                summary = summary_of(clients)

    def added(prefix: str) -> float:
        return sum(after[name] - before[name] for name in after if name.startswith(prefix))

    say(f"{workload}: {rows} rows in {elapsed:.1f} s")
    faults = [f"{count} errors: {cause}" for cause, count in summary.errors_by_cause.items()]
    if summary.fewest_playing < players:
        faults.append(f"only {summary.fewest_playing} of {players} players were present")
    saves = added(DURATION + '_count{operation="save"}')
    saving = added(DURATION + '_sum{operation="save"}')
    return {
        "rows_per_second": None if faults else rows / elapsed,
        "transactions_per_second": None if faults else added(DURATION + "_count") / elapsed,
        "milliseconds_per_save": 1000 * saving / saves if saves else None,
        "on_time": on_time_share(before, after),
        "faults": faults,
    }
