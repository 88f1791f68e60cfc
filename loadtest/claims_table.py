#!/usr/bin/env python3
"""Prints how the server judges honest and false hits at each latency, as a Markdown table.

It starts its own server on free loopback ports. From the source root: loadtest/claims_table.py
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from measuring.process import Failure, unwind_on_signals
from measuring.servers import serve

HONEST = ["--behaviour", "strafe"]
FALSE = ["--cheat", "wall,range,target,backdate,replay"]
# Each row's heading and network, by its name in --rows.
ROWS = {str(ms): (f"{ms} ms", ["--latency", str(ms)]) for ms in (0, 50, 150, 250)} | {
    "stall": ("50 ms, with a 200 ms stall every 5 s", ["--latency", "50", "--stall", "200"])
}
# Bounds a row in which the bots make no claims.
MOST_RUNS = 100


@dataclass
class Totals:
    claims: int = 0
    accepted: int = 0
    at_dead: int = 0
    refusals: Counter[str] = field(default_factory=Counter)

    def reasons(self) -> str:
        return ", ".join(f"`{why}` {count}" for why, count in self.refusals.most_common()) or "none"


def gather(command: list[str], wanted: int) -> Totals:
    """Runs the bots, with a new seed each time, until that many claims have been judged."""
    totals = Totals()
    for seed in range(1, MOST_RUNS + 1):
        bots = subprocess.run([*command, "--seed", str(seed)], capture_output=True, text=True)
        summary = json.loads(bots.stdout or "{}")
        if summary.get("errors") != 0:
            sys.exit(f"the bots failed:\n{bots.stderr}")
        if summary["bots_were_the_bottleneck"]:
            print("the bots ran late: try fewer --players, or an idle machine", file=sys.stderr)
        totals.claims += summary["claims"]
        totals.accepted += summary["accepted"]
        totals.at_dead += summary["claims_at_dead"]
        totals.refusals.update(summary["refused_claims_by_reason"])
        if totals.claims >= wanted:
            return totals
    sys.exit(f"only {totals.claims} claims were judged in {MOST_RUNS} runs")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="build/gasworks")
    parser.add_argument("--pack", default="examples/arena")
    parser.add_argument("--claims", type=int, default=10_000, help="at least, of each kind, a row")
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=30, help="of each run of the bots")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS), help="only these")
    flags = parser.parse_args()

    met = True
    print("| Round trip, ±20 ms | Honest hits | Accepted | Refused for | At the dead ", end="")
    print("| False hits | Accepted | Refused for |")
    print("|---|--:|--:|---|--:|--:|--:|---|", flush=True)
    with serve(Path(flags.binary), Path(flags.pack)) as server:
        address = server.wait_for_line("game:", 0)
        bots = [flags.binary, "bots", "--json", "--server", address, "--jitter", "20"]
        bots += ["--ramp", "1", "--players", str(flags.players), "--seconds", str(flags.seconds)]
        for name, network in (ROWS[row] for row in flags.rows):
            honest = gather(bots + network + HONEST, flags.claims)
            false = gather(bots + network + FALSE, flags.claims)
            share = honest.accepted / honest.claims
            print(
                f"| {name} | {honest.claims:,} | {share:.2%} | {honest.reasons()} "
                f"| {honest.at_dead:,} | {false.claims:,} | {false.accepted} | {false.reasons()} |",
                flush=True,
            )
            met = met and false.accepted == 0 and (share >= 0.999 or "--stall" in network)
    return 0 if met else 1


if __name__ == "__main__":
    unwind_on_signals()
    try:
        sys.exit(main())
    except Failure as failure:
        sys.exit(f"error: {failure}")
