"""Finds the most players that one core holds with 99% of ticks on time."""

from collections.abc import Callable, Sequence

from . import servers
from .process import say
from .report import Figures
from .rig import Rig
from .trial import Trial, run_trial
from .workload import MATCH_SIZE

ON_TIME = 0.99
WARM_UP_SECONDS = 3
# A step aims to keep the busier of the two cores this full.
AIMED_LOAD = 0.95
# The search ends when its bounds are this close.
PRECISION = 0.05
# A step that fails while both cores are less busy than this has probably met the machine's noise.
BUSY_LOAD = 0.7
ROWS = (
    ("players", "Most players held", "d"),
    ("on_time_share", "  ticks on time", ".2%"),
    ("verdict_p99_ms", "  input to verdict, ms: 99th percentile", ".1f"),
    ("server_load", "  share of its core: server", ".0%"),
    ("client_load", "  share of its core: bots", ".0%"),
    ("failed_at_players", "Fewest not held", "d"),
    ("limited_by", "  for want of", "s"),
)


def limit_met(trial: Trial) -> str | None:
    """Which side gave way, if either did."""
    if (trial.on_time_share or 0) < ON_TIME:
        return "server"
    if trial.summary.bots_were_the_bottleneck:
        return "bots"
    return "server" if trial.faults else None


def failed_at_leisure(trial: Trial) -> bool:
    return limit_met(trial) is not None and max(trial.server_load, trial.client_load) < BUSY_LOAD


def bounds(trials: Sequence[Trial]) -> tuple[Trial | None, Trial | None]:
    """The largest that was held, and the smallest that was not."""
    held = max((t for t in trials if not limit_met(t)), key=lambda t: t.players, default=None)
    failed = min((t for t in trials if limit_met(t)), key=lambda t: t.players, default=None)
    return held, failed


def next_size(trials: Sequence[Trial], most: int) -> int | None:
    """Jumps to where the load says that a core is full, and halves the gap once one has failed."""
    held, failed = bounds(trials)
    low = held.players if held else 0
    if failed:
        if failed.players - low <= PRECISION * failed.players:
            return None
        size = (low + failed.players) / 2
    else:
        assert held
        load = max(held.server_load, held.client_load, 0.01)
        size = max(low * max(AIMED_LOAD / load, 1 + 2 * PRECISION), low + MATCH_SIZE)
    whole_matches = int(min(size, most)) // MATCH_SIZE * MATCH_SIZE
    return whole_matches if whole_matches > low else None


def search(attempt: Callable[[int], Trial], first: int, most: int, steps: int) -> Figures:
    trials: list[Trial] = []
    size: int | None = min(first, most)
    while size and len(trials) < steps:
        trial = attempt(size)
        trials.append(attempt(size) if failed_at_leisure(trial) else trial)
        size = next_size(trials, most)

    held, failed = bounds(trials)
    limit = failed and limit_met(failed)
    warnings = [] if limit == "server" else ["the server did not give way, and may hold more"]
    if failed and failed_at_leisure(failed):
        warnings.append(f"{failed.players} failed twice with time to spare; is the machine idle?")
    return {
        "players": held and held.players,
        "on_time_share": held and held.on_time_share,
        "verdict_p99_ms": held and held.summary.verdict_p99_ms,
        "server_load": held and held.server_load,
        "client_load": held and held.client_load,
        "failed_at_players": failed and failed.players,
        "limited_by": limit,
        "warnings": warnings,
        "faults": [] if held else ["no step was held"],
    }


def capacity(
    rig: Rig, transport: str, first: int, most: int, steps: int, seconds: float
) -> Figures:
    def attempt(players: int) -> Trial:
        # A new server each time, so that a step that failed leaves nothing to the next. It must
        # not refuse the matches that would show its limit.
        with servers.gasworks(rig, transport, "--limit=worker_load_percent=100") as target:
            trial = run_trial(rig, target, players, WARM_UP_SECONDS, seconds, ask_ticks=True)
        say(f"{transport}, {players} players: {trial.on_time_share:.2%} of ticks on time; {trial}")
        return trial

    return search(attempt, first, most, steps)
