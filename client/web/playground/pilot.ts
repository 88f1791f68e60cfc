// Turns the player's keys into frames of input.
import type { CommandInit, FrameInit, Match, pb, Point } from "../src";
import { ownPawn } from "./actors";
import { lookOf, type Targeting } from "./arena";
import { bindingsOf, type Binding } from "./bindings";
import { claim, groundAim, outlookOf, type Outlook } from "./claims";
import type { Controls, Edge } from "./controls";
import { Reckoning, roundTripTicks } from "./reckoning";
import type { Scene } from "./scene";

export type Aiming = "honest" | "cheat" | "server";

/** An ability that waits for the player to confirm it. */
export interface Cast {
  request: pb.TargetRequest;
  ground?: Targeting & { kind: "ground" };
}

export function castOf({ world, content }: Match): Cast | undefined {
  const request = world.own.targetRequests.find((each) => each.needsConfirmation);
  if (!request) return undefined;
  const { targeting } = lookOf(content.abilities[request.ability]);
  return { request, ground: targeting?.kind === "ground" ? targeting : undefined };
}

export class Pilot {
  private readonly reckoning = new Reckoning();
  private nextKey = 1n;
  /** The key of the shot that has no verdict yet. */
  private shotInFlight?: bigint;
  /** A click that confirmed a cast does not also fire. */
  private trigger: "up" | "pulled" | "held" = "up";
  private confirmed?: { key: bigint; cursor: Point; tick: number; sent: boolean };

  constructor(
    private readonly scene: Scene,
    private readonly controls: Controls,
    private readonly aiming: () => Aiming,
  ) {}

  outlook(cursor: Point): Outlook | undefined {
    const { scene } = this;
    const pawn = ownPawn(scene.match);
    if (!pawn) return undefined;
    return outlookOf(
      scene,
      pawn,
      this.reckoning.ahead(scene, pawn),
      this.confirmed?.cursor ?? cursor,
    );
  }

  frame(update: pb.Update, edges: Edge[], cursor: Point): FrameInit | undefined {
    const { match } = this.scene;
    if (update.verdicts.some((verdict) => verdict.predictionKey === this.shotInFlight))
      this.shotInFlight = undefined;
    const cast = castOf(match);
    if (this.confirmed?.key !== cast?.request.predictionKey) this.confirmed = undefined;

    const outlook = this.outlook(cursor);
    if (!outlook) return undefined;
    const bindings = bindingsOf(match);
    const commands = edges.flatMap((edge) => this.onEdge(edge, cast, bindings, outlook));
    if (cast) commands.push(...this.finishCast(cast, outlook));
    else commands.push(...this.fire(bindings, outlook));

    const move = this.confirmed?.sent === false ? { x: 0, y: 0 } : this.controls.move();
    this.reckoning.sent(move);
    return {
      moveX: move.x,
      moveY: move.y,
      aim: cast?.ground ? groundAim(outlook, cast.ground.range).aim : outlook.aim,
      viewTimeUs: BigInt(Math.max(0, match.timeUs(outlook.viewTick))),
      commands,
    };
  }

  private onEdge(
    { key, down }: Edge,
    cast: Cast | undefined,
    bindings: Binding[],
    outlook: Outlook,
  ): CommandInit[] {
    if (cast && down && (key === "RightClick" || key === "Escape"))
      return [{ kind: { case: "cancel", value: {} } }];
    if (cast && down && key === "Click") {
      const { cursor, match } = outlook;
      this.confirmed ??= {
        key: cast.request.predictionKey,
        cursor,
        tick: match.world.tick,
        sent: false,
      };
      return [];
    }
    if (key === "Click" && down) this.trigger = "pulled";

    const binding = bindings.find((each) => each.key === key);
    if (!binding) return [];
    const { targeting } = binding.look;
    if (!targeting || this.aiming() === "server") {
      return [{ kind: { case: down ? "press" : "release", value: binding.input } }];
    }
    return down && key !== "Click" ? [this.activate(binding, targeting, outlook)] : [];
  }

  /** A held press would make the server wait a round trip for each claim, so this sets the pace. */
  private fire(bindings: Binding[], outlook: Outlook): CommandInit[] {
    const { match } = outlook;
    const weapon = bindings.find((each) => each.key === "Click");
    const wanted =
      this.trigger === "pulled" || (this.trigger === "held" && this.controls.isHeld("Click"));
    this.trigger = wanted ? "held" : "up";
    if (!wanted || !weapon?.look.targeting || this.aiming() === "server") return [];

    const arrivesAt = match.timeUs(match.world.tick + Math.max(1, roundTripTicks(match)));
    if (this.shotInFlight !== undefined || weapon.spec.cooldownEndsAtUs > arrivesAt) return [];
    this.shotInFlight = this.nextKey;
    return [this.activate(weapon, weapon.look.targeting, outlook)];
  }

  private activate({ spec }: Binding, targeting: Targeting, outlook: Outlook): CommandInit {
    const targetData = claim(targeting, outlook, this.controls.move(), this.aiming() === "cheat");
    return {
      kind: {
        case: "activate",
        value: { ability: spec.ability, predictionKey: this.nextKey++, targetData },
      },
    };
  }

  private finishCast({ request, ground }: Cast, outlook: Outlook): CommandInit[] {
    const { confirmed } = this;
    if (!confirmed || confirmed.sent) return [];
    if (!ground || this.aiming() === "server") {
      confirmed.sent = true;
      return [{ kind: { case: "confirm", value: {} } }];
    }
    // A place must be right to 10 cm from the server's position of the pawn, so it stops first.
    if (!this.hasStoodStillSince(confirmed.tick)) return [];
    confirmed.sent = true;
    const point =
      this.aiming() === "cheat" ? outlook.cursor : groundAim(outlook, ground.range).lands;
    const { ability, predictionKey } = request;
    const data = { kind: { case: "location", value: { point } } } as const;
    return [{ kind: { case: "targetData", value: { ability, predictionKey, data } } }];
  }

  private hasStoodStillSince(tick: number): boolean {
    const { match } = this.scene;
    const pawn = ownPawn(match);
    if (!pawn || match.world.tick <= tick + roundTripTicks(match)) return false;
    const { x, y, z } = this.scene.velocityOf(pawn);
    return Math.hypot(x, y, z) === 0;
  }
}
