// The same for Node, whose fetch reads no files.
import { readFile } from "node:fs/promises";
import { connectWith, fetchCore } from "./connect";

export * from "./api";

export const connect = connectWith(new URL("gasworks_client.wasm", import.meta.url), async (url) =>
  /^https?:/.test(String(url))
    ? fetchCore(url)
    : WebAssembly.compile(new Uint8Array(await readFile(url))),
);
