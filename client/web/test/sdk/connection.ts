// Joining, failing to, coming back and leaving.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Options } from "../../sdk";
import { gasworks as run, startServer } from "../server";
import { setStage } from "./page";

const tokenKey = ["--token-key", "a key for tests, of thirty-two bytes or more"];

declare global {
  function mint(player: string): Promise<string>;
}

void test("with join tokens on", async (t) => {
  const { page, address } = await setStage(t, tokenKey);
  await page.exposeFunction("mint", (player: string) => run("token", player, ...tokenKey));

  await t.test("a reconnection asks until it has a token, and gets the same pawn", async () => {
    const back = await page.evaluate(async (address) => {
      let calls = 0;
      const token = (): Promise<string> =>
        ++calls === 2 ? Promise.reject(new Error("offline")) : mint("ada");
      const player = await gasworks.Player.join({ address, token });
      const { client } = player;
      const pawn = player.self.id;
      client.press("Input.Fire");
      await player.hears("activationJudged");

      player.wire.cut();
      await player.until("it reconnects", () => client.status === "reconnecting");
      await player.until("it is back", () => client.status === "playing");
      await player.playsFor(0.2);
      return {
        calls,
        reconnects: client.stats.reconnects,
        samePawn: player.self.id === pawn,
        mana: player.self.attributes.get("Mana"),
        left: (await client.leave()).reason,
      };
    }, address);
    assert.deepEqual(back, { calls: 3, reconnects: 1, samePawn: true, mana: 10, left: "left" });
  });

  await t.test("it is the fresh token that the server is shown", async () => {
    const closure = await page.evaluate(async (address) => {
      const tokens = [await mint("bob"), "not a token"];
      const player = await gasworks.Player.join({ address, token: () => tokens.shift() ?? "" });
      player.wire.cut();
      return player.client.closed;
    }, address);
    assert.equal(closure.reason, "unauthenticated");
  });
});

void test("a token that never comes ends in a closure that says why", async (t) => {
  const { page, address } = await setStage(t, ["--limit", "reconnect_grace_ms=1000"]);
  const closure = await page.evaluate(async (address) => {
    let calls = 0;
    const token = (): Promise<string> =>
      calls++ === 0 ? Promise.resolve("") : Promise.reject(new Error("signed out"));
    const player = await gasworks.Player.join({ address, token });
    player.wire.cut();
    return player.client.closed;
  }, address);
  assert.equal(closure.reason, "connection_lost");
  assert.match(closure.message, /options.token failed: Error: signed out/);
});

void test("coming back to another pack removes all by the old names, and learns the new", async (t) => {
  const { page, address, server } = await setStage(t);
  const successor = await startServer(t, ["--allow-origin", server.url]);
  for (const { addresses } of [server, successor]) {
    run("admin", "--server", addresses.get("admin") ?? "", "create-match", "m");
  }
  const seen = await page.evaluate(
    async ({ address, detour }) => {
      const player = await gasworks.Player.join({ address, matchId: "m" });
      const { client } = player;
      await player.claims(() => {
        client.chooseTarget("Pick", { enumValue: "Blue" });
        client.activate("Pick");
      });
      player.wire.detour = detour;
      player.wire.cut();
      await player.sees("Gladiator");
      return {
        stopped: player.told("cueRemoved")[0]?.cue,
        level: client.level?.name,
        self: [
          player.self.item,
          player.self.attributes.get("Health"),
          player.self.attributes.has("Gold"),
        ],
      };
    },
    { address, detour: successor.addresses.get("websocket") },
  );
  assert.deepEqual(seen, { stopped: "Cue.Glow", level: "Yard", self: ["Rifle", 100, false] });
});

void test("what keeps a client from joining is named", async (t) => {
  const { page, address } = await setStage(t);
  const stranger = (await startServer(t, [], "test/sdk/gym.yaml")).url.replace("http", "ws");
  const failure = (options: Partial<Options>): Promise<string> =>
    page.evaluate(
      (options) =>
        gasworks.connect(options as Options).then(
          () => "it joined",
          (error: unknown) =>
            error instanceof gasworks.JoinError
              ? `${error.reason}: ${error.message}`
              : String(error),
        ),
      { address, ...options } as object,
    );

  assert.match(await failure({ address: "127.0.0.1:7780" }), /options.address: .* is not ws:/);
  assert.match(await failure({ network: { latency: 150 } }), /network.latency: 150 .* seconds/);
  assert.match(await failure({ core: "/none.wasm" }), /could not load \/none.wasm .*status 404/);
  assert.match(await failure({ pawn: "Nobody" }), /^bad_request: .*Nobody/);
  assert.match(await failure({ address: stranger }), /^unreachable: .*--allow-origin http:\/\/127/);

  const aborted = await page.evaluate((address) => {
    const controller = new AbortController();
    class Interrupted extends WebSocket {
      constructor(url: string) {
        super(url);
        this.addEventListener("message", () => controller.abort("no longer wanted"));
      }
    }
    const options = { address, signal: controller.signal, WebSocket: Interrupted };
    return gasworks.connect(options).catch((reason: unknown) => reason);
  }, address);
  assert.equal(aborted, "no longer wanted");
});

void test("a trap or a disposal closes one client of a page, and the others play on", async (t) => {
  const { page, address } = await setStage(t);
  const after = await page.evaluate(async (address) => {
    const instantiate = WebAssembly.instantiate.bind(WebAssembly);
    const memories: WebAssembly.Memory[] = [];
    WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
      const instance = await instantiate(module, imports);
      memories.push(instance.exports.memory as WebAssembly.Memory);
      return instance;
    }) as typeof WebAssembly.instantiate;

    const trapped = await gasworks.Player.join({ address });
    const disposed = await gasworks.Player.join({ address });
    const witness = await gasworks.Player.join({ address });
    const connected = (): number => witness.client.state.players.filter((p) => p.connected).length;
    await witness.until("all three are there", () => connected() === 3);

    for (const { buffer } of memories.slice(0, 1)) new Uint8Array(buffer).fill(0xf0);
    disposed.client.dispose();
    await witness.until("the others' streams have ended", () => connected() === 1);
    await witness.playsFor(0.2);
    return [trapped, disposed].map(({ client }) => ({
      closure: client.closure,
      rest: [client.status, client.press("Input.Fire"), client.update(), client.stats.memoryBytes],
    }));
  }, address);

  assert.deepEqual(
    after.map(({ closure }) => closure?.reason),
    ["fault", "disposed"],
  );
  assert.match(after[0]?.closure?.message ?? "", /the WebAssembly core stopped: RuntimeError/);
  for (const { rest } of after) assert.deepEqual(rest, ["closed", false, [], 0]);
});
