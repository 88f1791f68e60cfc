"""Finds the most players that one core holds with 99% of ticks on time."""

from collections.abc import Callable, Sequence

from . import servers
from .process import say
from .report import Figures
from .rig import Rig
from .trial import Trial, run_trial
from .workload import MATCH_SIZE

ON_TIME = 0.99
WARM_UP_SECONDS = 1.5
# A step aims to keep the busier of the two cores this full.
AIMED_LOAD = 0.95
# The search ends when its bounds are this close.
PRECISION = 0.05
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
    trials = [attempt(min(first, most))]
    while len(trials) < steps and (size := next_size(trials, most)):
        trials.append(attempt(size))

    held, failed = bounds(trials)
    limit = failed and limit_met(failed)
    return {
        "players": held and held.players,
        "on_time_share": held and held.on_time_share,
        "verdict_p99_ms": held and held.summary.verdict_p99_ms,
        "server_load": held and held.server_load,
        "client_load": held and held.client_load,
        "failed_at_players": failed and failed.players,
        "limited_by": limit,
        "warnings": [] if limit == "server" else ["the server did not give way, and may hold more"],
        "faults": [] if held else ["no step was held; is the machine idle?"],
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
