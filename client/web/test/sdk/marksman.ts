// The browser's part in the match of tests/system/engines. Arguments: ws://HOST:PORT MATCH_ID PLAYERS
import { startChromium } from "../visitor";
import { openPage } from "./page";

const [address = "", matchId = "", players = ""] = process.argv.slice(2);
const browser = await startChromium();
try {
  const page = await openPage(browser, new URL(address).origin.replace("ws", "http"));
  const marksman = await page.evaluateHandle((options) => gasworks.Player.join(options), {
    address,
    matchId,
    displayName: "TypeScript",
    network: { latency: 0.15 },
  });

  const report = await marksman.evaluate(async (player, count) => {
    const { client } = player;
    await player.until("all have joined", () => client.state.players.length >= count);
    await player.playsFor(1);
    const corrections = await player.walksToAndFro();

    const target = await player.sees("Target");
    player.onFrame = () => client.aimAt(target.position);
    client.press("Input.Fire");
    const hit = await player.until("a hit is judged valid", () => {
      const claims = player.told("targetDataSent").filter((sent) => sent.target === target.id);
      return player
        .told("targetDataJudged")
        .some(({ key, result }) => result === "valid" && claims.some((sent) => sent.key === key));
    });
    client.release("Input.Fire");
    const { predicting, transport } = client.stats;
    return { predicting, transport, corrections, hit };
  }, Number(players));

  console.log(JSON.stringify(report));
  // A signal ends this wait too, by closing the browser.
  await marksman.evaluate(({ client }) => client.closed).catch(() => undefined);
} finally {
  await browser.close();
}
