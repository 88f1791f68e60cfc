// In the page: a game that updates a client at every animation frame, and keeps what it is told.
import { connect, type Client, type ClientEvent, type Entity, type Options } from "../../sdk";

const patienceMs = 60_000;

export type EventOf<Kind extends ClientEvent["kind"]> = ClientEvent & { kind: Kind };

/** The real sockets of one client, with a hand on the wire. */
export class Wire {
  readonly sockets: WebSocket[] = [];
  readonly Socket: typeof WebSocket;
  /** Where later sockets go, whatever the client asks for. */
  detour?: string;
  private held?: (() => void)[];

  constructor() {
    const adopt = (socket: WebSocket): void => {
      this.sockets.push(socket);
      socket.addEventListener("message", (event) => {
        if (!this.held) return;
        event.stopImmediatePropagation();
        this.held.push(() => void socket.onmessage?.(event));
      });
    };
    const detour = (): string | undefined => this.detour;
    this.Socket = class extends WebSocket {
      constructor(url: string | URL) {
        super(detour() ?? url);
        adopt(this);
      }
    };
  }

  /** The client hears nothing until `letThrough`. */
  holdBack(): void {
    this.held = [];
  }

  letThrough(): void {
    for (const deliver of this.held ?? []) deliver();
    this.held = undefined;
  }

  cut(): void {
    this.sockets.at(-1)?.close();
  }
}

export class Player {
  events: ClientEvent[] = [];
  /** As a hidden tab's are. */
  framesAreStopped = false;
  onFrame?: () => void;

  private constructor(
    readonly client: Client,
    readonly wire: Wire,
  ) {
    this.frame();
  }

  static async join(options: Options): Promise<Player> {
    const wire = new Wire();
    return new Player(await connect({ ...options, WebSocket: wire.Socket }), wire);
  }

  get self(): Entity {
    const { self } = this.client.state;
    if (!self) throw new Error("the player has no pawn");
    return self;
  }

  /** Resolves to the first answer that is not false or undefined. */
  async until<Value>(what: string, find: () => Value | false | undefined): Promise<Value> {
    const deadline = performance.now() + patienceMs;
    for (;;) {
      const found = find();
      if (found !== false && found !== undefined) return found;
      const closure = this.client.closure;
      if (closure ?? performance.now() > deadline) {
        throw new Error(`waited in vain until ${what}: ${closure?.message ?? "it took too long"}`);
      }
      await new Promise(requestAnimationFrame);
    }
  }

  told<Kind extends ClientEvent["kind"]>(kind: Kind): EventOf<Kind>[] {
    return this.events.filter((event): event is EventOf<Kind> => event.kind === kind);
  }

  hears<Kind extends ClientEvent["kind"]>(kind: Kind): Promise<EventOf<Kind>> {
    return this.until(`it is told ${kind}`, () => this.told(kind)[0]);
  }

  sees(pawn: string): Promise<Entity> {
    return this.until(`it sees a ${pawn}`, () =>
      [...this.client.state.entities.values()].find((entity) => entity.pawn === pawn),
    );
  }

  /** The verdict on what `act` claims. A busy machine may make a claim too old, so it tries again. */
  async claims(act: () => unknown): Promise<EventOf<"targetDataJudged">> {
    for (let tries = 1; ; tries++) {
      this.events = [];
      await act();
      const verdict = await this.hears("targetDataJudged");
      if (verdict.result !== "too_old" || tries === 20) return verdict;
    }
  }

  /** Of the match's time. */
  async playsFor(seconds: number): Promise<void> {
    const end = this.client.state.time + seconds;
    await this.until(`${seconds} s have passed`, () => this.client.state.time >= end);
  }

  /** For three seconds. Returns how often it was corrected. */
  async walksToAndFro(): Promise<number> {
    const before = this.client.stats.corrections;
    for (const way of [1, -1, 1, -1]) {
      this.client.setMove(way, 0);
      await this.playsFor(0.75);
    }
    this.client.setMove(0, 0);
    return this.client.stats.corrections - before;
  }

  private frame(): void {
    if (!this.framesAreStopped) {
      this.onFrame?.();
      this.events.push(...this.client.update());
    }
    requestAnimationFrame(() => this.frame());
  }
}
