#!/usr/bin/env python3
"""Prints how the server judges honest and false hits at each latency, as a Markdown table.

It starts its own server on free loopback ports. From the source root: loadtest/claims_table.py
"""

import argparse
import contextlib
import json
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

HONEST = ["--behaviour", "strafe"]
FALSE = ["--cheat", "wall,range,target,backdate,replay"]
ROWS = {f"{latency} ms": ["--latency", str(latency)] for latency in (0, 50, 150, 250)} | {
    "50 ms, with a 200 ms stall every 5 s": ["--latency", "50", "--stall", "200"]
}
# Bounds a row in which the bots make no claims.
MOST_RUNS = 100


@dataclass
class Totals:
    claims: int = 0
    accepted: int = 0
    at_dead: int = 0
    refusals: Counter[str] = field(default_factory=Counter)


@contextlib.contextmanager
def serve(binary: str, pack: str) -> Iterator[str]:
    """Runs a server for as long as the block lasts, and gives its game address."""
    ports = [f"--{name}-port=0" for name in ("game", "admin", "metrics", "web")]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        # Started by root, PostgreSQL runs as another user, who must be able to get in.
        Path(folder).chmod(0o755)
        command = [binary, "serve", pack, "--data-dir", f"{folder}/data", *ports]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as server:
            try:
                line = next((text for text in server.stdout or [] if text.startswith("game:")), "")
                if not line:
                    log.seek(0)
                    sys.exit(f"the server did not start:\n{log.read()}")
                yield line.split()[-1]
            finally:
                server.send_signal(signal.SIGINT)
                server.communicate()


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
        totals.refusals.update(summary["refused_claims"])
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
    flags = parser.parse_args()

    met = True
    print("| Round trip, ±20 ms | Honest hits | Accepted | Refused for | At the dead ", end="")
    print("| False hits | Accepted |")
    print("|---|--:|--:|---|--:|--:|--:|", flush=True)
    with serve(flags.binary, flags.pack) as address:
        bots = [flags.binary, "bots", "--json", "--server", address, "--jitter", "20"]
        bots += ["--ramp", "1", "--players", str(flags.players), "--seconds", str(flags.seconds)]
        for name, network in ROWS.items():
            honest = gather(bots + network + HONEST, flags.claims)
            false = gather(bots + network + FALSE, flags.claims)
            share = honest.accepted / honest.claims
            reasons = ", ".join(f"`{why}` {count}" for why, count in honest.refusals.most_common())
            print(
                f"| {name} | {honest.claims:,} | {share:.2%} | {reasons or 'none'} "
                f"| {honest.at_dead:,} | {false.claims:,} | {false.accepted} |",
                flush=True,
            )
            met = met and false.accepted == 0 and (share >= 0.999 or "--stall" in network)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
