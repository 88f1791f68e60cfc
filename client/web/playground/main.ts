// The playground: connects to the server that served it, and draws until the page is closed.
import { webSocket, withLatency } from "../src";
import { Controls } from "./controls";
import { byId } from "./dom";
import { Session } from "./session";

const canvas = byId("view", HTMLCanvasElement);
const latency = byId("latency", HTMLInputElement);
const query = new URLSearchParams(location.search);

function showLatency(): void {
  byId("added-latency", HTMLOutputElement).value = `+${latency.value} ms`;
}

function draw(session: Session): void {
  requestAnimationFrame(() => draw(session));
  const { clientWidth: width, clientHeight: height } = canvas;
  const pixels = {
    width: Math.round(width * devicePixelRatio),
    height: Math.round(height * devicePixelRatio),
  };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height)
    Object.assign(canvas, pixels);
  const context = canvas.getContext("2d");
  if (!context) return;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
  session.game?.draw(context, width, height);
}

latency.addEventListener("input", showLatency);
showLatency();
const name = query.get("name") ?? query.get("player");
if (name !== null) byId("name", HTMLInputElement).value = name;

const address = new URL("play", location.href.replace(/^http/, "ws"));
const transport = withLatency(webSocket(address), () => latency.valueAsNumber);
const wishes = { playerId: query.get("player") ?? "", matchId: query.get("match") ?? "" };
draw(new Session(transport, new Controls(canvas), wishes));
