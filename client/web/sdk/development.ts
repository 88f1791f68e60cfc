// The same for a bundler's development server. That of Vite 6 moves a package's scripts away from
// its other files, so here the core comes inside a script.
import { connectWith, fetchCore } from "./connect";

export * from "./api";

const inlined = new URL("inlined:gasworks_client.wasm");

export const connect = connectWith(inlined, async (url) =>
  fetchCore(url === inlined ? (await import("./inlined_core.js")).default : url),
);
