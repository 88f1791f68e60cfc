"""Bots play the example games to their ends on real servers, side by side."""

import json
from pathlib import Path
from typing import Any

import rig
from rig import GASWORKS, run

# In lanes one side has a player more, which shortens the siege.
PLAYERS = {"heroes": 6, "lanes": 5, "dungeon": 3}
LONGEST_MATCH_SECONDS = 480


def results_of(server: rig.Server) -> Any:
    return rig.wait_for("the result", lambda: server.admin("ListResults").results)


class Games(rig.Rig):
    def test_each_is_won_with_no_error_and_its_replay_matches(self) -> None:
        playing = {}
        for game, players in PLAYERS.items():
            replays = self.folder()
            server = self.serve("--record", replays, pack=f"examples/{game}")
            server.admin("CreateMatch", match_id="final")
            bots = self.start(
                GASWORKS, "bots", "--server", server.addresses["game"], "--match=final", "--json",
                f"--players={players}", "--player-prefix=p", "--latency=60",
                f"--seconds={LONGEST_MATCH_SECONDS}")
            playing[game] = (server, bots, replays)

        for game, (server, bots, replays) in playing.items():
            with self.subTest(game):
                self.assertEqual(bots.handle.wait(LONGEST_MATCH_SECONDS + 60), 0, bots.log())
                self.assertEqual(json.loads(bots.output())["errors"], 0)
                (stored,) = results_of(server)
                reason = rig.messages("game").EndReason.Name(stored.ended.reason)
                self.assertIn(reason, ("END_REASON_RULES", "END_REASON_SCORE_LIMIT"))
                metrics = rig.get(server.addresses["metrics"]) or ""
                self.assertIn("gasworks_content_faults_total 0\n", metrics)
                if game == "dungeon":
                    self.check_that_loot_is_in_the_next_match(server)
                server.stop()
                replay = min(Path(replays).glob("*final.replay"))
                self.assertIn("every tick's state matches", run(GASWORKS, "replay", replay))

    def check_that_loot_is_in_the_next_match(self, server: rig.Server) -> None:
        def gear(inventory: Any) -> dict[int, Any]:
            return {item.slot: (item.name, dict(item.attributes)) for item in inventory.items
                    if item.attributes}

        rig.wait_for("the last save", lambda: not server.admin("GetProfile", player_id="p1").online)
        owned = {player: gear(server.admin("GetProfile", player_id=player).inventory)
                 for player in ("p1", "p2", "p3")}
        self.assertTrue(any(owned.values()))
        bots = self.start(GASWORKS, "bots", "--server", server.addresses["game"], "--players=3",
                          "--player-prefix=p", "--behaviour=idle", "--seconds=0")
        bots.until("all to join", lambda: "3 playing" in bots.log() + bots.output())
        for player, items in owned.items():
            live = server.admin("InspectPlayer", player_id=player)
            self.assertEqual(gear(live.inventory), items)
        bots.kill()


if __name__ == "__main__":
    rig.main()
