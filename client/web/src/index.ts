// What a page imports: the client, its transports, and the protocol's messages.
export * from "./client";
export * from "./transport";
export * from "./world";
export * as content from "./generated/gasworks/v1/content_pb";
export * as pb from "./generated/gasworks/v1/game_pb";
