// The predicting client, for browsers. Bundlers know this form of URL, and take the file along.
import { connectWith, fetchCore } from "./connect";

export * from "./api";

/** Joins a match. It resolves once the client is playing, or rejects with a `JoinError`. */
export const connect = connectWith(new URL("gasworks_client.wasm", import.meta.url), fetchCore);
