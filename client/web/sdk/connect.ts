// From options to a client that is playing.
import { Client } from "./client";
import { Core } from "./core";
import { checkOptions, type Options } from "./options";
import type { Closure } from "./records";
import { endpointOf } from "./stream";

/** The client closed before it could play. */
export class JoinError extends Error implements Closure {
  override readonly name = "JoinError";
  /** Such as "unreachable" or "match_full". */
  readonly reason: string;
  /** Whether the same options may well succeed shortly. */
  readonly retryable: boolean;

  constructor(closure: Closure) {
    super(closure.message);
    this.reason = closure.reason;
    this.retryable = closure.retryable;
  }
}

export type Connect = (options: Options) => Promise<Client>;

export async function fetchCore(url: string | URL): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Each kind of host has its own way to the package's .wasm. */
export function connectWith(
  ownCore: URL,
  compile: (url: string | URL) => Promise<WebAssembly.Module>,
): Connect {
  const modules = new Map<string, Promise<WebAssembly.Module>>();

  function moduleOf(core: Options["core"] = ownCore): Promise<WebAssembly.Module> {
    if (typeof core !== "string" && !(core instanceof URL)) return Promise.resolve(core);
    const url = String(core);
    const module =
      modules.get(url) ??
      compile(core).catch((cause: unknown) => {
        modules.delete(url);
        const advice = "serve gasworks_client.wasm, and give its URL as options.core";
        throw new Error(`could not load ${url} (${String(cause)}): ${advice}`, { cause });
      });
    modules.set(url, module);
    return module;
  }

  return async (options) => {
    checkOptions(options);
    const endpoint = endpointOf(options);
    const { token, signal } = options;
    const module = await unlessAborted(moduleOf(options.core), signal);
    const firstToken = Promise.resolve(typeof token === "function" ? token() : token);
    const core = await Core.start(module, options, (await unlessAborted(firstToken, signal)) ?? "");

    signal?.throwIfAborted();
    let onPlaying = (): void => undefined;
    const playing = new Promise<undefined>((resolve) => (onPlaying = () => resolve(undefined)));
    const client = new Client(core, endpoint, token, onPlaying);
    try {
      const closure = await unlessAborted(Promise.race([playing, client.closed]), signal);
      if (closure) throw new JoinError(closure);
      return client;
    } catch (error) {
      // The server may have given it a seat already.
      void client.leave();
      throw error;
    }
  };
}

async function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  let onAbort = (): void => undefined;
  const aborted = new Promise<void>((resolve) => (onAbort = resolve));
  if (signal?.aborted) onAbort();
  signal?.addEventListener("abort", onAbort);
  try {
    await Promise.race([work, aborted]);
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
  signal?.throwIfAborted();
  return work;
}
