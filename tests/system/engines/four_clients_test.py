"""Four clients play one match: C on Linux, C under Wine, TypeScript in Chromium, and Godot.

Each is a command that takes ADDRESS MATCH_ID PLAYERS. It joins with 150 ms of simulated latency and
waits for the others, and for datagrams if it can have them. A second later it walks to and fro for
three seconds, and counts its corrections. It then shoots at the Target until a hit is judged valid,
prints one line of JSON, and plays on.
"""

import json
from typing import Any

from platforms import HERE, LINUX, RANGE, WINDOWS, skip
from rig import SKIPPED, Process, Rig, main, wait_for

MATCH = "range"
LATENCY_MS = 150


def report_of(name: str, marksman: Process) -> Any:
    """Nothing until it has made it."""
    code = marksman.handle.poll()
    if code is not None:
        raise AssertionError(f"{name} exited {code}:\n{marksman.output()}{marksman.log()[-4000:]}")
    lines = marksman.output().splitlines(keepends=True)
    return next((json.loads(line) for line in lines if line[0] + line[-1] == "{\n"), None)


class FourClients(Rig):
    # A script says so only once it has been started.
    lacking: list[str] = []

    def test_each_predicts_lands_a_checked_hit_and_is_never_corrected(self) -> None:
        server = self.serve(pack=RANGE)
        server.admin("CreateMatch", match_id=MATCH)
        native = (server.addresses["game"], MATCH, "4")
        web = (server.addresses["websocket"].removesuffix("/play"), MATCH, "4")
        marksmen = {
            "Chromium": self.start(HERE / "marksman_browser.sh", *web),
            "Godot": self.start(HERE / "marksman_godot.sh", *native),
            "Linux": LINUX.start(self, LINUX.compile(HERE / "marksman.c", self.folder()), *native),
            "Wine": WINDOWS.start(self, WINDOWS.compile(HERE / "marksman.c", self.folder()),
                                  *native),
        }
        for marksman in marksmen.values():
            self.addCleanup(marksman.exit_code)
            self.addCleanup(marksman.handle.terminate)

        def all_reports() -> dict[str, Any] | None:
            for marksman in marksmen.values():
                if marksman.handle.poll() == SKIPPED:
                    said = marksman.output() + marksman.log()
                    self.lacking.append(said.strip().removeprefix("Skipped: "))
                    self.skipTest("a marksman lacks its tools")
            reports = {name: report_of(name, marksman) for name, marksman in marksmen.items()}
            return reports if all(reports.values()) else None

        wanted = {"predicting": True, "transport": "datagram", "corrections": 0, "hit": True}
        self.assertEqual(wait_for("four reports", all_reports),
                         {"Linux": wanted, "Wine": wanted, "Godot": wanted,
                          "Chromium": {**wanted, "transport": "stream"}})

        players = server.admin("ListPlayers", match_id=MATCH).players
        self.assertEqual([player.connected for player in players], [True] * 4)
        for player in players:
            self.assertGreater(player.score, 0, player)
            self.assertGreaterEqual(player.round_trip_ms, LATENCY_MS - 1, player)


if __name__ == "__main__":
    for platform in (LINUX, WINDOWS):
        platform.shipped()
        platform.need_emulator()
    try:
        main()
    finally:
        if FourClients.lacking:
            skip(FourClients.lacking[0])
