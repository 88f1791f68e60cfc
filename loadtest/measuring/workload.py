"""The workload, what its clients report, and whether a server really did it."""

import json
from dataclasses import dataclass, fields

MATCH_SIZE = 10
TICK_RATE = 30
SHOTS_PER_SECOND = 2
# Of the inputs, updates and verdicts that the workload implies.
TOLERANCE = 0.05
# The dead cannot fire, and a shot may miss or meet a wall. These are shares of all shots.
LEAST_FIRED = 0.4
LEAST_HIT = 0.1
# A match's first and last updates go by the stream.
LEAST_BY_DATAGRAM = 0.95


@dataclass(frozen=True)
class Summary:
    """The keys of `gasworks bots --json` that are used here. Colyseus's clients print the same."""

    seconds: float
    errors_by_cause: dict[str, int]
    fewest_playing: int
    joins: int
    requests_sent: int
    updates_received: int
    bytes_sent: int
    bytes_received: int
    activations_by_result: dict[str, int]
    hits: int
    verdict_p50_ms: float
    verdict_p99_ms: float
    lateness_p99_ms: float
    bots_were_the_bottleneck: bool
    cpu_seconds: float
    datagram_share: float

    @classmethod
    def parse(cls, text: str) -> "Summary":
        # Colyseus has no datagrams.
        printed = {"datagram_share": 0} | json.loads(text)
        return cls(**{field.name: printed[field.name] for field in fields(cls)})

    @property
    def shots(self) -> int:
        return sum(self.activations_by_result.values())


def work_not_done(
    summary: Summary, players: int, has_game: bool, by_datagram: bool = False
) -> list[str]:
    """Each way in which the run fell short of the workload, or went beyond it."""
    faults = [f"{count} errors: {cause}" for cause, count in summary.errors_by_cause.items()]
    # Those whose match has ended are away until they have joined another.
    if summary.fewest_playing + summary.joins < players:
        faults.append(f"only {summary.fewest_playing} of {players} players were present")
    for what, count, rate in (
        ("inputs were sent", summary.requests_sent, TICK_RATE),
        ("updates arrived", summary.updates_received, TICK_RATE),
        ("shots were judged", summary.shots, SHOTS_PER_SECOND),
    ):
        expected = players * rate * summary.seconds
        # A few more or fewer fall inside a short window by chance.
        if abs(count - expected) > max(TOLERANCE * expected, players**0.5):
            faults.append(f"{count} {what}, not {expected:.0f}")
    fired = summary.activations_by_result.get("ok", 0)
    if fired < LEAST_FIRED * summary.shots:
        faults.append(f"only {fired} of {summary.shots} shots were allowed")
    if has_game and summary.hits < LEAST_HIT * summary.shots:
        faults.append(f"only {summary.hits} of {summary.shots} shots hit")
    share = summary.datagram_share
    if by_datagram and share < LEAST_BY_DATAGRAM:
        faults.append(f"only {share:.1%} of updates came by datagram")
    if not by_datagram and share > 0:
        faults.append(f"{share:.1%} of updates left the stream")
    return faults
