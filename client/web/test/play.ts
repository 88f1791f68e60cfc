// Plays the page against a real server. The rival is a second page, and stands at its spawn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gasworks, startServer } from "./server";
import { launch, until, Visitor } from "./visitor";

const markup = `<img src=x onerror="alert(1)"><b>R</b>`;

void test("a newcomer plays the arena", async (t) => {
  const browser = await launch(t);
  const server = await startServer(t);
  const player = await Visitor.open(browser, `${server.addresses.get("page") ?? ""}?player=alice`);
  const { page } = player;
  await player.sees(".ability", "Rifle");
  const rivalUrl = `${server.url}/?name=${encodeURIComponent(markup)}`;
  const rival = await Visitor.open(browser, rivalUrl, { width: 420, height: 300 });
  await player.inspect(markup);
  const rivalAt = await player.position();

  await t.test("a name with markup stays text", async () => {
    assert.deepEqual(await page.locator("#players bdi").allTextContents(), ["alice", markup]);
    assert.equal(await page.locator("img").count(), 0);
  });

  await t.test("a dodge carries the pawn toward the cursor", async () => {
    await player.inspect("alice");
    const start = await player.position();
    await player.pointAt({ x: 0, y: start.y });
    await page.keyboard.press("Space");
    await until("it has dodged", async () => (await player.position()).x > start.x + 400);
  });

  await t.test(
    "a false claim is shown beside what the server found, and does no harm",
    async () => {
      await page.selectOption("#aiming", "cheat");
      await player.pointAt(rivalAt);
      await page.keyboard.press("e");
      await player.sees(".refusal", /alice ChainLightning: (out_of_range|too_old)/);
      await player.sees(".refusal .claim", `at (${rivalAt.x}, ${rivalAt.y}, 88)`);
      // The server's own pick is the dummy that is in range.
      await player.sees(".refusal .trace", "at (-300, 700, 88)");
      await rival.sees(".pool", "Health100");
      await page.selectOption("#aiming", "honest");
    },
  );

  await t.test("the inspector shows the modifier of the sword that is switched to", async () => {
    await player.switchTo("Shotgun");
    await player.switchTo("Sword");
    await player.sees(".modifier", /LightFooted.*multiply 1.15/);
    await until("the speed is raised", async () => (await player.attribute("MoveSpeed")) === 690);
    await player.switchTo("Rifle");
  });

  await t.test("a held key moves the pawn", async () => {
    await page.keyboard.down("d");
    await until("it has crossed the middle", async () => (await player.position()).x > 0);
    await page.keyboard.up("d");
  });

  await t.test("a meteor is placed, goes on cooldown and hurts", async () => {
    await player.inspect(markup);
    await player.pointAt(rivalAt);
    await page.keyboard.press("r");
    await player.sees("#notice", "Click to cast");
    await player.click();
    await page.locator(".ability", { hasText: "Meteor" }).locator(".cooldown").waitFor();
    await until("it has landed", async () => (await player.attribute("Health")) === 55);
    await rival.sees(".pool", "Health55");
  });

  await t.test("the latency slider lengthens the round trip that the server measures", async () => {
    await page.fill("#latency", "200");
    await until("it is measured", async () => parseInt(await page.innerText("#round-trip")) >= 200);
  });

  await t.test("held rifle fire kills through that latency, and scores", async () => {
    await page.mouse.down();
    await player.sees("#score b", /^[1-9]/);
    await page.mouse.up();
    await player.sees("#kills li", `alice ▸ ${markup}`);
    assert.equal(await page.locator("img").count(), 0);
  });

  await t.test("a granted ability appears on the bar", async () => {
    gasworks(
      "admin",
      "--server",
      server.addresses.get("admin") ?? "",
      "grant",
      "alice",
      "Blink",
      "--input",
      "Input.Blink",
    );
    await player.sees(".ability", "Blink1");
  });

  await t.test("the result is shown, and the next match follows", async () => {
    const admin = ["admin", "--server", server.addresses.get("admin") ?? ""];
    const { match_id: matchId } = JSON.parse(
      gasworks(...admin, "inspect", "alice", "--json"),
    ) as Record<string, string>;
    gasworks(...admin, "end-match", matchId ?? "");
    await player.sees("#banner", "The next match starts");
    await page.locator("#banner").waitFor({ state: "hidden" });
    await player.sees("#score", /^0\d+:\d\d0$/);
  });

  assert.deepEqual([...player.errors, ...rival.errors], []);
});

void test("another pack is played with the server aiming", async (t) => {
  const browser = await launch(t);
  const server = await startServer(t, [], "test/other_pack.yaml");
  const player = await Visitor.open(browser, server.url);
  await until(
    "the server aims",
    async () => (await player.page.inputValue("#aiming")) === "server",
  );
  await player.sees("#score", /^\d+:\d\d$/);
  await player.sees(".ability", "Rest1");
  // The page may still be joining again, to have the server aim.
  await until("the ability has been used", async () => {
    await player.page.keyboard.press("1");
    return (await player.page.innerText(".pool b")) === "100";
  });
  assert.deepEqual(player.errors, []);
});
