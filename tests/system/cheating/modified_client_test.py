"""What a modified client gets from a real server with no option set: nothing."""

import time
from typing import Any

import jwt
from modified_client import ModifiedClient, Refused
from rig import Rig, Server, main

TEMPTATIONS = "tests/system/cheating/temptations.yaml"
KEY = "a secret that is at least thirty-two bytes long"


class ModifiedClientGainsNothing(Rig):
    server: Server

    def start_match(self, *flags: str, pack: str = TEMPTATIONS) -> None:
        self.server = self.serve(*flags, pack=pack)
        self.server.admin("CreateMatch", match_id="final", seed=1, open=True)

    def join(self, player_id: str = "eve", match_id: str = "final", **join: Any) -> ModifiedClient:
        client = ModifiedClient(self.server, player_id=player_id, match_id=match_id, **join)
        self.addCleanup(client.close)
        return client

    def truth(self, player_id: str = "eve") -> Any:
        return self.server.admin("InspectPlayer", player_id=player_id)

    def attribute(self, name: str, player_id: str = "eve") -> float:
        return next(float(each.current) for each in self.truth(player_id).attributes
                    if each.name == name)

    def test_by_starting_a_passive(self) -> None:
        self.start_match()
        eve = self.join()
        self.assertEqual(eve.run(*[eve.activate("Bonus")] * 32), ["SECURITY"] * 32)
        self.assertEqual(self.attribute("Gold"), 100)

    def test_by_cancelling_a_stun_a_curse_or_its_death(self) -> None:
        self.start_match()
        eve = self.join()
        for effect in ("Stun", "Curse", "Execute"):
            self.server.admin("ApplyEffect", player_id="eve", effect=effect)
        eve.run(*map(eve.cancel, ("Stunned", "Cursed", "Die")), eve.activate("Shrug"))
        self.assertLessEqual({"State.Helpless", "State.Cursed", "State.Dead"},
                             set(self.truth().tags))

    def test_by_cancelling_the_arenas_sword(self) -> None:
        self.start_match(pack="examples/arena")
        eve = self.join(server_aims=True)
        for _ in range(2):
            while eve.run(eve.activate("SwitchWeapon")) != ["OK"]:
                pass
        swing = eve.activate("SwordCombo")
        self.assertEqual(eve.run(swing, eve.cancel("SwordCombo"), swing), ["OK", "ALREADY_ACTIVE"])

    def test_by_leaving_and_joining_again_and_stays_out_once_kicked(self) -> None:
        self.start_match("--token-key", KEY)
        claims = {"sub": "eve", "aud": "gasworks", "exp": int(time.time()) + 3600}
        token = jwt.encode({**claims, "match": "final"}, KEY)
        eve = self.join(token=token)
        self.server.admin("ApplyEffect", player_id="eve", effect="Poison")
        self.assertEqual(eve.run(eve.activate("Grenade")), ["OK"])
        eve.leave()

        eve = self.join(token=token)
        self.assertEqual(eve.run(eve.activate("Grenade")), ["ON_COOLDOWN"])
        self.assertEqual((self.attribute("Health"), self.attribute("Gold")), (70, 100))
        self.assertIn("Poison", [effect.name for effect in self.truth().effects])

        self.server.admin("KickPlayer", player_id="eve")
        with self.assertRaisesRegex(Refused, "KICKED"):
            self.join(token=token)
        elsewhere = self.join(match_id="", token=jwt.encode(claims, KEY))
        self.assertNotEqual(elsewhere.welcome.match_id, "final")

    def test_by_reusing_a_key_or_listing_every_pellet(self) -> None:
        self.start_match()
        eve = self.join()
        dummy = next(entity for entity in eve.entities if entity != eve.welcome.entity)
        shot = eve.activate("Shotgun", prediction_key=7,
                            target_data={"hits": {"hits": [{"entity": dummy}] * 8}})
        pellets = []
        for _ in range(30):
            before = eve.entities[dummy]["Wounds"]
            eve.run(shot, aim={"pitch": -5.2})
            pellets.append(eve.entities[dummy]["Wounds"] - before)
        self.assertGreater(len(set(pellets)), 3, pellets)
        # A capsule covers 55% of that cone.
        self.assertAlmostEqual(sum(pellets) / len(pellets), 4.4, delta=0.8)

    def test_by_spending_bad_rolls_on_a_free_ability(self) -> None:
        self.server = self.serve(pack=TEMPTATIONS)

        def winnings(player_id: str, shrugs: int) -> list[float]:
            self.server.admin("CreateMatch", match_id=player_id, seed=1)
            player = self.join(player_id, player_id)
            gold = []
            for _ in range(20):
                player.run(*[player.activate("Shrug")] * shrugs, player.activate("Chest"))
                gold.append(self.attribute("Gold", player_id))
            return gold

        honest = winnings("ana", 0)
        self.assertEqual(winnings("eve", 3), honest)
        self.assertTrue(100 < honest[-1] < 1500, honest)

    def test_by_acknowledging_late_and_choosing_a_view_for_each_shot(self) -> None:
        self.start_match()
        eve = self.join()
        dummy = next(entity for entity in eve.entities if entity != eve.welcome.entity)
        eve.ticks_late, eve.view_age_ticks = 12, 0
        for _ in range(60):
            eve.read()
        shot = eve.activate("Rifle", target_data={"hits": {"hits": [{"entity": dummy}]}})
        for age in (12, 0) * 10:
            eve.run(shot, view_age_ticks=age, aim={})
        self.assertEqual(set(eve.target_verdicts[0::2]), {"TARGET_RESULT_TOO_OLD"})
        self.assertIn("TARGET_RESULT_VALID", eve.target_verdicts[1::2])

    def test_by_looking_at_what_others_own(self) -> None:
        self.start_match()
        ana = self.join("ana")
        self.assertEqual(set(self.join().entities[ana.welcome.entity]), {"Health", "Wounds"})


if __name__ == "__main__":
    main()
