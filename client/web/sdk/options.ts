// What a client is made with.
import { constants, layouts, sizes, type Address } from "./abi";
import type { Heap } from "./heap";

/** A worse network than the real one, for trying a game out. */
export interface NetworkConditions {
  /** Seconds added to the round trip, half each way. */
  latency?: number;
  /** The round trip varies by up to this many seconds, up or down. */
  jitter?: number;
  /** The share, from 0 to 1, that is lost each way. It is sent again, and all behind it waits. */
  loss?: number;
  /** How many are lost in a row, on average. */
  lossBurst?: number;
}

export interface Options {
  /** ws://HOST:PORT or wss://HOST:PORT. With no path, it is /play. */
  address: string | URL;
  /**
   * A join token, which overrides the next four. A function is called for the first join and again
   * whenever the stream breaks, so its tokens need only outlast the server's grace time.
   */
  token?: string | (() => string | Promise<string>);
  /** The default is a guest. */
  playerId?: string;
  /** The default is an open match, or a new one. */
  matchId?: string;
  /** From 1. The default is the smallest. */
  team?: number;
  pawn?: string;
  displayName?: string;
  /** Watches `matchId` in place of playing. */
  spectate?: "all" | `player:${string}` | `team:${number}`;
  /** With false, the server aims for the player, whose own pawn lags like any other. */
  predict?: boolean;
  /** A stream that is silent for this many seconds is given up. The default is 10. */
  timeout?: number;
  network?: NetworkConditions;
  /** Gives up joining. It does nothing once `connect` has resolved. */
  signal?: AbortSignal;
  /** Where gasworks_client.wasm is served, or its module, in place of the package's own. */
  core?: string | URL | WebAssembly.Module;
  /** In place of the global one, which Node before 22 lacks. */
  WebSocket?: new (url: string) => unknown;
}

function checkRange(name: string, value: unknown, min: number, max: number, unit = ""): void {
  if (value === undefined || (typeof value === "number" && value >= min && value <= max)) return;
  const given = typeof value === "number" ? value : JSON.stringify(value);
  throw new RangeError(`options.${name}: ${given} is not a number from ${min} to ${max}${unit}`);
}

/** Throws for a number that is out of range, as milliseconds in place of seconds would be. */
export function checkOptions({ team, timeout, network }: Options): void {
  checkRange("team", team, 0, 2 ** 32 - 1);
  checkRange("timeout", timeout, 0.1, 600, " seconds");
  checkRange("network.latency", network?.latency, 0, 5, " seconds");
  checkRange("network.jitter", network?.jitter, 0, 5, " seconds");
  checkRange("network.loss", network?.loss, 0, 1);
  checkRange("network.lossBurst", network?.lossBurst, 1, 1000);
}

/** As a `gasworks_options`. */
export function lendOptions(heap: Heap, options: Options, token: string): Address {
  const field = layouts.gasworks_options;
  const at = heap.lend(new Uint8Array(sizes.gasworks_options));
  const setText = (offset: number, text?: string): void =>
    heap.setUint32(at + offset, heap.lendText(text ?? ""));

  heap.setUint32(at + field.size, sizes.gasworks_options);
  heap.setUint32(at + field.sockets, constants.GASWORKS_SOCKETS_OWN_STREAM);
  heap.setUint32(at + field.wants_level, 1);
  heap.setUint32(at + field.asks_for_tokens, Number(typeof options.token === "function"));
  heap.setUint32(at + field.without_prediction, Number(options.predict === false));
  heap.setUint32(at + field.team, options.team ?? 0);
  setText(field.token, token);
  setText(field.player_id, options.playerId);
  setText(field.match_id, options.matchId);
  setText(field.pawn, options.pawn);
  setText(field.display_name, options.displayName);
  setText(field.spectate, options.spectate);
  heap.setFloat(at + field.timeout, options.timeout ?? 0);
  heap.setFloat(at + field.simulated_latency, options.network?.latency ?? 0);
  heap.setFloat(at + field.simulated_jitter, options.network?.jitter ?? 0);
  heap.setFloat(at + field.simulated_loss, options.network?.loss ?? 0);
  heap.setFloat(at + field.simulated_loss_burst, options.network?.lossBurst ?? 0);
  return at;
}
