"""Compares the cost per player of a few small matches with that of many."""

from . import servers
from .process import say
from .report import Figures, ratio
from .rig import Rig
from .rounds import combine
from .trial import Trial, run_trial

WARM_UP_SECONDS = 1.5
ROWS = (
    ("few_players", "Few players", "d"),
    ("few_cpu_us_per_player_tick", "  µs per player-tick", ".1f"),
    ("many_players", "Many players", "d"),
    ("many_cpu_us_per_player_tick", "  µs per player-tick", ".1f"),
    ("ratio", "Many, as a multiple of few", ".2f"),
)


def scaling(rig: Rig, transport: str, few: int, many: int, seconds: float, rounds: int) -> Figures:
    sizes = {"few": few, "many": many}
    trials: dict[str, list[Trial]] = {size: [] for size in sizes}
    with servers.gasworks(rig, transport) as target:
        for _ in range(rounds):
            for size, players in sizes.items():
                trials[size].append(run_trial(rig, target, players, WARM_UP_SECONDS, seconds))
                say(f"{transport}, {players} players: {trials[size][-1]}")

    figures: Figures = {"warnings": [], "faults": []}
    for size, players in sizes.items():
        combined = combine(trials[size])
        figures[f"{size}_players"] = players
        figures[f"{size}_cpu_us_per_player_tick"] = combined["cpu_us_per_player_tick"]
        for key in ("warnings", "faults"):
            figures[key] += [f"with {players} players, {text}" for text in combined[key]]
    costs = (figures[f"{size}_cpu_us_per_player_tick"] for size in ("many", "few"))
    return figures | {"ratio": ratio(*costs)}
