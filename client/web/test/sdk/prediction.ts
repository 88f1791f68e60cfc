// What prediction does for a player who is 150 ms away.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setStage } from "./page";

const network = { latency: 0.15 };

void test("a shot and a step show before the server is heard, and the hit is checked", async (t) => {
  const { page, address } = await setStage(t);
  const player = await page.evaluateHandle((o) => gasworks.Player.join(o), { address, network });

  const early = await player.evaluate(async (player) => {
    const { client } = player;
    const post = await player.sees("Post");
    await player.playsFor(1);
    player.wire.holdBack();
    client.aimAt(post.position);
    client.press("Input.Fire");
    const sent = await player.hears("targetDataSent");
    client.setMove(1, 0);
    await player.until("it has moved", () => player.self.position.x > 1);
    client.setMove(0, 0);
    player.wire.letThrough();
    return {
      post: post.id,
      sent,
      activated: player.told("abilityActivated"),
      cues: player.told("cueExecuted").map(({ cue }) => cue),
      mana: player.self.attributes.get("Mana"),
      shoot: client.state.abilities.find(({ ability }) => ability === "Shoot"),
      verdicts: player.told("activationJudged").length,
    };
  });
  assert.equal(early.verdicts, 0);
  assert.equal(early.sent.target, early.post);
  assert.deepEqual(early.cues, ["Cue.Fire", "Cue.Impact"]);
  assert.equal(early.mana, 10);
  assert.equal(early.shoot?.cooldownDuration, 50);
  const { key, entity } = early.sent;
  assert.deepEqual(early.activated, [{ kind: "abilityActivated", entity, ability: "Shoot", key }]);

  const late = await player.evaluate(async (player, post) => {
    const { client } = player;
    const firstVerdict = await player.hears("targetDataJudged");
    const shots = player.told("cueExecuted").filter(({ cue }) => cue === "Cue.Fire").length;
    const verdict = await player.claims(() => client.activate("Zap"));
    await player.until("the server has marked the post", () =>
      gasworks.hasTag(client.state.entities.get(post), "State.Marked"),
    );
    return {
      firstVerdict,
      shots,
      verdict,
      sent: player.told("targetDataSent"),
      stats: client.stats,
    };
  }, early.post);
  assert.equal(late.firstVerdict.key, key);
  assert.equal(late.shots, 1);
  const { result, ...claim } = late.verdict;
  assert.equal(result, "valid");
  assert.deepEqual(late.sent, [{ ...claim, kind: "targetDataSent", target: early.post }]);
  assert.notEqual(claim.key, key);
  assert(late.stats.predicting);
  assert(late.stats.roundTrip >= 0.14);
});

void test("left alone it is not corrected, and a stun that it could not know of undoes a shot", async (t) => {
  const { page, address } = await setStage(t);
  const player = await page.evaluateHandle((o) => gasworks.Player.join(o), { address, network });

  // A busy machine makes a frame late now and then, but arithmetic that differs spoils every walk.
  const walks = await player.evaluate(async (player) => {
    const corrections: number[] = [];
    player.client.press("Input.Hum");
    await player.playsFor(1);
    while (corrections.length < 10 && !corrections.includes(0)) {
      corrections.push(await player.walksToAndFro());
    }
    player.client.release("Input.Hum");
    await player.playsFor(1);
    return corrections;
  });
  assert.equal(walks.at(-1), 0, `corrections in each walk: ${walks.join(", ")}`);

  const stunned = await player.evaluate(async (player) => {
    const { client } = player;
    await player.until("keys, which hold the tick, outgrow 32 bits", () => client.state.time > 9);
    const before = client.stats.corrections;
    player.events = [];
    client.activate("Faint");
    client.press("Input.Fire");
    const activated = await player.hears("abilityActivated");
    return {
      activated,
      undone: await player.hears("abilityUndone"),
      cue: (await player.hears("cueUndone")).cue,
      mana: player.self.attributes.get("Mana"),
      corrections: client.stats.corrections - before,
    };
  });
  assert.deepEqual(stunned.undone, { ...stunned.activated, kind: "abilityUndone" });
  assert(stunned.undone.key > 2n ** 32n);
  assert.equal(stunned.cue, "Cue.Fire");
  assert.equal(stunned.mana, 40);
  assert(stunned.corrections > 0);
});

void test("a client that does not predict has the server aim, and a spectator has no pawn", async (t) => {
  const { page, address } = await setStage(t, ["--limit", "spectator_delay_ms=100"]);
  const seen = await page.evaluate(async (address) => {
    const player = await gasworks.Player.join({ address, predict: false });
    const { matchId } = player.client.state;
    const spectator = await gasworks.Player.join({ address, matchId, spectate: "all" });
    const post = await player.sees("Post");
    player.client.aimAt(post.position);
    player.client.press("Input.Fire");
    await spectator.until(
      "the post is wounded",
      () => spectator.client.state.entities.get(post.id)?.attributes.get("Health") === 475,
    );
    return {
      predicting: player.client.stats.predicting,
      claims: player.told("targetDataSent"),
      chose: player.client.chooseTarget("Swap", { slot: 1 }),
      spectator: [spectator.client.state.self, spectator.client.press("Input.Fire")],
    };
  }, address);
  assert.deepEqual(seen, {
    predicting: false,
    claims: [],
    chose: false,
    spectator: [undefined, false],
  });
});
