// One player's stay in a match, as a thin client: it answers each update with a frame of input.
import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { ContentSchema, type Content } from "./generated/gasworks/v1/content_pb";
import * as pb from "./generated/gasworks/v1/game_pb";
import type { Link, Transport } from "./transport";
import { World } from "./world";

export type JoinInit = MessageInitShape<typeof pb.JoinSchema>;
export type FrameInit = MessageInitShape<typeof pb.InputFrameSchema>;
export type CommandInit = MessageInitShape<typeof pb.CommandSchema>;
export type TargetDataInit = MessageInitShape<typeof pb.TargetDataSchema>;

/** What the server's welcome began. */
export class Match {
  readonly world = new World();
  readonly content: Content;

  constructor(readonly welcome: pb.Welcome) {
    this.content = welcome.content ?? create(ContentSchema);
  }

  /** The match time of a tick, which may be a fraction. */
  timeUs(tick = this.world.tick): number {
    return Math.floor((tick * 1e6) / this.welcome.tickRate);
  }

  /** Whether the set holds that tag or one below it, without regard to case. */
  hasTag(tags: Iterable<number>, name: string): boolean {
    const prefix = `${name}.`.toLowerCase();
    return [...tags].some((id) =>
      `${this.content.tags[id] ?? ""}.`.toLowerCase().startsWith(prefix),
    );
  }
}

export interface Listener {
  /** The world already holds the update. Returns the input to send with its acknowledgement. */
  onUpdate(match: Match, update: pb.Update): FrameInit | undefined;
  /** Called once. There is no Close if the connection broke or was never made. */
  onEnd(close: pb.Close | undefined): void;
}

export class Client {
  private readonly link: Link;
  private match?: Match;
  private close?: pb.Close;

  constructor(
    transport: Transport,
    join: JoinInit,
    private readonly listener: Listener,
  ) {
    this.link = transport({
      onMessage: (bytes) => this.receive(fromBinary(pb.PlayResponseSchema, bytes)),
      onEnd: () => listener.onEnd(this.close),
    });
    this.send({ body: { case: "join", value: join } });
  }

  /** Gives up the pawn. The server answers with a Close. */
  leave(): void {
    this.send({ body: { case: "leave", value: {} } });
  }

  private receive({ body }: pb.PlayResponse): void {
    if (body.case === "welcome") {
      this.match = new Match(body.value);
    } else if (body.case === "update" && this.match) {
      this.match.world.apply(body.value);
      const frame = this.listener.onUpdate(this.match, body.value);
      this.send({ ackTick: body.value.tick, body: frame && { case: "input", value: frame } });
    } else if (body.case === "close") {
      this.close = body.value;
      this.link.close();
    }
  }

  private send(request: MessageInitShape<typeof pb.PlayRequestSchema>): void {
    this.link.send(toBinary(pb.PlayRequestSchema, create(pb.PlayRequestSchema, request)));
  }
}
