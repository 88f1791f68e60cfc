// Keeps the player in a match: joins, comes back after a drop, and goes on to the next one.
import { Client, pb, type JoinInit, type Match, type Transport } from "../src";
import { nameOf } from "./actors";
import { isArena } from "./arena";
import type { Controls } from "./controls";
import { byId } from "./dom";
import { Game } from "./game";
import type { Aiming } from "./pilot";

const retryMs = 2000;
const resultMs = 5000;

export class Session {
  game?: Game;
  private client?: Client;
  private serverAims = false;
  private retry?: number;
  private readonly name = byId("name", HTMLInputElement);
  private readonly aiming = byId("aiming", HTMLSelectElement);
  private readonly token = byId("join-token", HTMLInputElement);

  constructor(
    private readonly transport: Transport,
    private readonly controls: Controls,
    private readonly wishes: JoinInit,
  ) {
    for (const field of [this.name, this.aiming, this.token]) {
      field.addEventListener("change", () => {
        field.blur();
        if (field !== this.aiming || this.serverAims !== (this.aiming.value === "server"))
          this.rejoin();
      });
    }
    addEventListener("pagehide", () => this.client?.leave());
    this.join();
  }

  /** The name and who aims are fixed by the join. */
  private rejoin(): void {
    if (this.client) this.client.leave();
    else this.join();
  }

  private join(resumed?: pb.Welcome): void {
    clearTimeout(this.retry);
    this.serverAims = this.aiming.value === "server";
    const join = {
      playerId: resumed?.playerId ?? this.wishes.playerId,
      matchId: resumed?.matchId ?? this.wishes.matchId,
      token: this.token.value.trim(),
      displayName: this.name.value,
      serverAims: this.serverAims,
      wantsLevel: true,
    };
    this.client = new Client(this.transport, join, {
      onUpdate: (match, update) => this.gameOf(match).onUpdate(update),
      onEnd: (close) => this.onEnd(close),
    });
  }

  private gameOf(match: Match): Game {
    if (this.game?.match === match) return this.game;
    this.game = new Game(match, this.controls, () => this.aiming.value as Aiming);
    announce("");
    this.aiming.disabled = !isArena(match.content.abilities);
    if (this.aiming.disabled && !this.serverAims) {
      this.aiming.value = "server";
      this.rejoin();
    }
    return this.game;
  }

  private onEnd(close: pb.Close | undefined): void {
    const match = this.game?.match;
    const joinAfter = (delayMs: number, resumed?: pb.Welcome): void => {
      this.retry = window.setTimeout(() => this.join(resumed), delayMs);
    };
    this.client = undefined;
    this.game?.stop();
    this.token.hidden = close?.reason !== pb.CloseReason.UNAUTHENTICATED;

    if (
      !close ||
      close.reason === pb.CloseReason.TOO_SLOW ||
      close.reason === pb.CloseReason.TIMEOUT
    ) {
      announce("The connection is down. Trying again…");
      joinAfter(retryMs, match?.welcome);
    } else if (close.reason === pb.CloseReason.LEFT) {
      this.join();
    } else if (close.reason === pb.CloseReason.MATCH_NOT_FOUND && !this.wishes.matchId) {
      this.join();
    } else if (close.reason === pb.CloseReason.MATCH_ENDED && match) {
      announce(`${outcome(match)} The next match starts in a moment.`);
      joinAfter(resultMs);
    } else {
      announce(`The server says: ${close.message}`);
      if (close.retryable) joinAfter(retryMs);
    }
  }
}

function announce(text: string): void {
  byId("banner-text", HTMLElement).textContent = text;
  byId("banner", HTMLElement).hidden = text === "";
}

function outcome(match: Match): string {
  const { winningTeam = 0, winner = 0 } = match.world.result ?? {};
  if (winningTeam !== 0)
    return winningTeam === match.welcome.team ? "Your team wins!" : "Your team loses.";
  return winner !== 0 ? `${nameOf(match, winner)} wins!` : "It is a draw.";
}
