// A tab that is left hidden, and one that is played in for long.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setStage } from "./page";

void test("with no frames and no timers it stays in the match, lets go, and catches up", async (t) => {
  const { page, address } = await setStage(t, ["--limit", "stall_ms=3000"]);
  const seen = await page.evaluate(async (address) => {
    const hidden = await gasworks.Player.join({ address, playerId: "ada" });
    const witness = await gasworks.Player.join({ address });
    const { client } = hidden;
    const pawn = hidden.self.id;
    const watchedX = (): number => witness.client.state.entities.get(pawn)?.position.x ?? NaN;
    client.setMove(1, 0);
    client.press("Input.Hum");
    await witness.hears("cueExecuted");

    hidden.framesAreStopped = true;
    hidden.events = [];
    // A browser slows a hidden tab's timers to one a minute.
    Object.assign(window, { setTimeout: () => 0 });
    const passerBy = await gasworks.Player.join({ address });
    await admin("apply-effect", "ada", "Glow");
    await admin("apply-effect", passerBy.client.state.playerId, "Doom");
    await witness.playsFor(4);
    await admin("kick", passerBy.client.state.playerId);
    await witness.hears("entityRemoved");

    const x = watchedX();
    witness.events = [];
    await witness.playsFor(1);
    const stillness = { walked: watchedX() - x, cues: witness.told("cueExecuted").length };

    hidden.framesAreStopped = false;
    await hidden.playsFor(0.5);
    const aboutPasserBy = hidden.events.filter(
      (event) => "entity" in event && event.entity === passerBy.self.id,
    );
    return {
      stillness,
      connection: [client.status, client.stats.reconnects],
      isWhereItIsSeen: x > 100 && Math.abs(hidden.self.position.x - x) < 1,
      loopingCues: hidden.told("cueAdded").map(({ cue }) => cue),
      staleCues: hidden.told("cueExecuted").length,
      aboutPasserBy: aboutPasserBy.map(({ kind }) => kind),
    };
  }, address);
  assert.deepEqual(seen, {
    stillness: { walked: 0, cues: 0 },
    connection: ["playing", 0],
    isWhereItIsSeen: true,
    loopingCues: ["Cue.Glow"],
    staleCues: 0,
    aboutPasserBy: ["kill"],
  });
});

void test("the core's memory grows for a large call, and not in long play", async (t) => {
  const { page, address } = await setStage(t, ["--tick-rate", "120"]);
  const sizes = await page.evaluate(async (address) => {
    const player = await gasworks.Player.join({ address, network: { latency: 0.15 } });
    const { client } = player;
    client.press("Input.Hum");
    // So many that a leak of a few bytes in any of them would fill the allocator's slack.
    player.onFrame = () => {
      const { time } = client.state;
      client.setMove(Math.cos(time * 3), Math.sin(time * 3));
      for (let call = 0; call < 100; call++) {
        client.describeAbility("Shoot");
        client.attributeBounds(player.self.id, "Health");
        client.chooseTarget("Dial", { fields: { power: call / 10 } });
      }
      if (client.state.time % 1 < 0.1) client.activate("Dial");
      player.events = [];
    };
    const playAndReconnect = async (): Promise<number> => {
      await player.playsFor(3);
      const { reconnects } = client.stats;
      player.wire.cut();
      await player.until(
        "it is back",
        () => client.stats.reconnects > reconnects && client.status === "playing",
      );
      return client.stats.memoryBytes;
    };
    // A worse hitch than any before takes a little more, once. A leak takes more in every round.
    const rounds: number[] = [];
    while (rounds.length < 20 && (rounds.length < 4 || rounds.at(-1) !== rounds.at(-4))) {
      rounds.push(await playAndReconnect());
    }

    client.activate("x".repeat(client.stats.memoryBytes));
    await player.playsFor(0.2);
    return { rounds, grown: client.stats.memoryBytes, pawn: player.self.pawn };
  }, address);
  assert.equal(sizes.rounds.at(-1), sizes.rounds.at(-4), `its sizes: ${sizes.rounds.join(", ")}`);
  assert(sizes.grown > Math.max(...sizes.rounds));
  assert.equal(sizes.pawn, "Hero");
});
