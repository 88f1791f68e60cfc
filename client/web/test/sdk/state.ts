// All that a game can read and choose.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { TargetPreview } from "../../sdk";
import { setStage } from "./page";

void test("one player, from joining to the match's end", async (t) => {
  const { page, address } = await setStage(t);
  const displayName = "<b>Åda</b> 🎯";
  const options = { address, playerId: "ada", team: 1, displayName };
  const player = await page.evaluateHandle((o) => gasworks.Player.join(o), options);

  await t.test("the state is whole as soon as it has joined", async () => {
    const { self, attributes, players, inventory, rest } = await player.evaluate(
      ({ self, client: { state, status } }) => ({
        self,
        attributes: Object.fromEntries(self.attributes),
        players: state.players,
        inventory: state.inventory.map((slot) => ({ ...slot, attributes: [...slot.attributes] })),
        rest: [
          status,
          state.playerId,
          state.teamScores,
          Math.round(state.time + (state.timeLeft ?? 0)),
        ],
      }),
    );
    assert.deepEqual([self.kind, self.pawn, self.item, self.team], ["actor", "Hero", "Stick", 1]);
    assert.deepEqual([self.halfHeight, self.montage], [88, undefined]);
    assert(self.eyeHeight > 0);
    const Gold = Number.MAX_SAFE_INTEGER;
    assert.deepEqual(attributes, { MaxHealth: 500, Health: 500, Mana: 40, Noted: 0, Gold });
    assert.deepEqual(players, [
      { displayName, entity: self.id, team: 1, score: 0, connected: true },
    ]);
    assert.deepEqual(inventory, [
      { item: "Stick", slot: 0, equipped: true, count: 1, attributes: [] },
      { item: "Bow", slot: 1, equipped: false, count: 1, attributes: [["item.Arrows", 7]] },
    ]);
    assert.deepEqual(rest, ["playing", "ada", [0, 0], 900]);
  });

  await t.test("the pack describes its level, abilities and bounds", async () => {
    const said = await player.evaluate(({ client, self }) => {
      const { level } = client;
      const shoot = client.describeAbility("shoot");
      return {
        level: level && { ...level, vertices: [...level.vertices], indices: [...level.indices] },
        pawns: client.content.pawns,
        shoot: shoot && { ...shoot, costs: [...shoot.costs] },
        bounds: ["Health", "Noted", "Nothing"].map((name) => client.attributeBounds(self.id, name)),
        unknown: [client.describeAbility("Nothing"), client.press("Input.Nothing")],
      };
    });
    assert(said.level);
    const { vertices, indices, ...solids } = said.level;
    assert.deepEqual(solids, {
      name: "Gym",
      hasFloor: true,
      boxes: [
        { center: { x: -900, y: 0, z: 150 }, halfExtent: { x: 25, y: 400, z: 150 } },
        { center: { x: 0, y: -900, z: 20 }, halfExtent: { x: 300, y: 200, z: 20 } },
      ],
    });
    const corners = indices.map((index) => vertices.slice(index * 3, index * 3 + 3).join(" "));
    assert.deepEqual(corners.sort(), ["-2000 0 0", "-2000 100 0", "-2100 0 50"]);
    assert.deepEqual(said.pawns, ["Hero", "Post"]);
    assert.deepEqual(said.shoot, {
      ability: "Shoot",
      input: "Input.Fire",
      costs: [["Mana", 30]],
      charges: 1,
      maxCharges: 1,
      cooldown: 50,
      targeting: "line",
      range: 2000,
      result: "ok",
    });
    assert.deepEqual(said.bounds, [
      { min: 0, max: 500 },
      { min: -Infinity, max: Infinity },
      undefined,
    ]);
    assert.deepEqual(said.unknown, [undefined, false]);
  });

  await t.test("each kind of choice reaches the server, and old states stand", async () => {
    const after = await player.evaluate(async (player) => {
      const { client } = player;
      const before = player.self;
      const post = await player.sees("Post");
      client.aimAt(post.position);
      const choices = {
        Curse: { actors: [post.id] },
        Pick: { enumValue: "Blue" },
        Swap: { slot: 1 },
        Dial: { fields: { power: 7.5 } },
      };
      const results = [];
      for (const [ability, choice] of Object.entries(choices)) {
        const act = (): boolean => client.chooseTarget(ability, choice) && client.activate(ability);
        results.push((await player.claims(act)).result);
      }
      await player.until("the post is marked", () =>
        gasworks.hasTag(client.state.entities.get(post.id), "State.Marked"),
      );
      const { self } = player;
      return {
        results,
        self: [self.item, self.attributes.get("Noted"), [...self.cues]],
        tags: ["state.glowing", "State.Glow"].map((tag) => gasworks.hasTag(self, tag)),
        effects: client.state.effects.map(({ effect, timeLeft = 0 }) => [effect, timeLeft > 900]),
        before: [before.item, before.attributes.get("Noted"), before.tags.size, before.cues.size],
      };
    });
    assert.deepEqual(after, {
      results: ["valid", "valid", "valid", "valid"],
      self: ["Bow", 7.5, ["Cue.Glow"]],
      tags: [true, false],
      effects: [["Glow", true]],
      before: ["Stick", 0, 0, 0],
    });
  });

  await t.test("targeting shows its reticle until it is cancelled or confirmed", async () => {
    const { reticle, results } = await player.evaluate(async (player) => {
      const { client } = player;
      const point = (): Promise<TargetPreview> => {
        client.activate("Point");
        return player.until("there is a reticle", () => client.state.targeting[0]);
      };
      client.aimAt({ x: 300, y: 0, z: 0 });
      const reticle = await point();
      const results = [(await player.claims(() => client.cancelTargeting())).result];
      for (const x of [300, 5000]) {
        const verdict = await player.claims(async () => {
          await point();
          client.chooseTarget("Point", { location: { x, y: 0, z: 0 } });
          client.confirmTargeting();
        });
        results.push(verdict.result);
      }
      await player.until("the reticle is gone", () => client.state.targeting.length === 0);
      return { reticle, results };
    });
    assert.equal(reticle.ability, "Point");
    assert(Math.abs((reticle.location?.x ?? 0) - 300) < 5);
    assert.deepEqual(results, ["cancelled", "valid", "out_of_range"]);
  });

  await t.test("a montage plays until its ability is cancelled", async () => {
    const montages = await player.evaluate(async (player) => {
      player.client.activate("Roar");
      const started = await player.hears("montageStarted");
      const playing = player.self.montage;
      player.client.cancelAbility("Roar");
      return [started.montage, playing, (await player.hears("montageStopped")).montage];
    });
    assert.deepEqual(montages, ["Roar", "Roar", "Roar"]);
  });

  await t.test("a death and the match's end are told, and the last state stays", async () => {
    const end = await player.evaluate(async (player) => {
      const { client } = player;
      await admin("apply-effect", "ada", "Doom");
      const kill = await player.hears("kill");
      await admin("end-match", client.state.matchId);
      const { reason } = await client.closed;
      client.update();
      const result = client.state.result?.reason;
      return [kill.entity === player.self.id, reason, result, client.activate("Roar")];
    });
    assert.deepEqual(end, [true, "match_ended", "admin", false]);
  });
});
