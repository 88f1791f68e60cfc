// What is shown for a moment: tracers, blasts, lightning and the numbers of damage.
import type { Entity, Match, pb, Point } from "../src";
import { attributeOf } from "./actors";
import { lookOf } from "./arena";
import { along, directionOf, distance, minus, reach } from "./geometry";
import type { Pen } from "./pen";

/** `left` falls from 1 to 0 over the flash's life. */
type Draw = (pen: Pen, left: number) => void;

export class Flashes {
  private flashes: { ends: number; length: number; draw: Draw }[] = [];
  /** As of the previous update. */
  private known = new Map<number, { entity: Entity; health?: number }>();
  /** Where each caster's lightning last struck, and when. */
  private readonly arcs = new Map<number, { at: Point; tick: number }>();

  constructor(private readonly match: Match) {}

  onUpdate(update: pb.Update): void {
    const { match } = this;
    this.flashes = this.flashes.filter(({ ends }) => ends > performance.now());
    for (const cue of update.cues) this.onCue(cue, update.cues);
    for (const id of update.removedEntities) {
      const gone = this.known.get(id)?.entity;
      const look = lookOf(match.content.abilities[gone?.appearance.ability ?? -1]);
      if (gone && look.blast) this.blast(gone.position, look.blast, look.color);
      this.arcs.delete(id);
    }
    const previous = this.known;
    this.known = new Map();
    for (const [id, entity] of match.world.entities) {
      const health = attributeOf(match, entity, "Health");
      const lost = (previous.get(id)?.health ?? 0) - (health ?? 0);
      if (lost >= 0.5) this.damage(entity.position, lost);
      this.known.set(id, { entity, health });
    }
  }

  draw(pen: Pen): void {
    const now = performance.now();
    for (const { ends, length, draw } of this.flashes)
      if (ends > now) draw(pen, (ends - now) / length);
  }

  private add(length: number, draw: Draw): void {
    this.flashes.push({ ends: performance.now() + length, length, draw });
  }

  private onCue(cue: pb.Cue, all: pb.Cue[]): void {
    const { content, world } = this.match;
    const entity = world.entities.get(cue.entity);
    const name = content.tags[cue.tag] ?? "";
    if (!entity || name.startsWith("Cue.React.")) return;
    if (name === "Cue.Fire.Rifle") {
      const hit = all.find(
        (each) => each.instigator === entity.id && content.tags[each.tag] === "Cue.Impact.Bullet",
      );
      this.tracer(entity, 0, hit?.location ? distance(entity.position, hit.location) : 4000);
    } else if (name === "Cue.Fire.Shotgun") {
      for (const turn of [-6, -3, 0, 3, 6]) this.tracer(entity, turn, 700 + 400 * Math.random());
    } else if (name === "Cue.Impact.Lightning") {
      this.lightning(cue.instigator, entity.position);
    } else {
      this.blast(entity.position, name === "Cue.Death" ? 220 : 80, "#ffe08a");
    }
  }

  private tracer(
    { position, yawTenths, pitchTenths, appearance }: Entity,
    turn: number,
    range: number,
  ): void {
    const { level, pawns } = this.match.content;
    const eyes = { ...position, z: position.z + (pawns[appearance.pawn]?.eyeHeight ?? 0) };
    const direction = directionOf({ yaw: yawTenths / 10 + turn, pitch: pitchTenths / 10 });
    const muzzle = along(eyes, direction, 90);
    const end = along(eyes, direction, reach(level, eyes, direction, range));
    this.add(200, (pen, left) => {
      pen.line([muzzle, end], { color: "#ffe08a", alpha: 0.8 * left, width: 1.5 });
      pen.glow(muzzle, 60, "#ffe08a", left);
    });
  }

  private lightning(caster: number, to: Point): void {
    const { world, welcome } = this.match;
    const last = this.arcs.get(caster);
    const chained = last && world.tick - last.tick < welcome.tickRate / 2;
    const from = chained ? last.at : (world.entities.get(caster)?.position ?? to);
    this.arcs.set(caster, { at: to, tick: world.tick });
    const bolt = Array.from({ length: 11 }, (_, i) => {
      const { x, y } = along(from, minus(to, from), i / 10);
      const jitter = i % 10 === 0 ? 0 : 110;
      return { x: x + jitter * (Math.random() - 0.5), y: y + jitter * (Math.random() - 0.5) };
    });
    this.add(450, (pen, left) => {
      pen.line(bolt, { color: "#b9a2ff", alpha: 0.4 * left, width: 7 });
      pen.line(bolt, { color: "#ffffff", alpha: left, width: 1.5 });
    });
  }

  private blast(at: Point, radius: number, color: string): void {
    this.add(250 + radius, (pen, left) => {
      pen.glow(at, 1.3 * radius, color, left);
      pen.circle(at, radius * (1 - left ** 3), { color, alpha: left, width: 2 });
    });
  }

  private damage({ x, y }: Point, amount: number): void {
    const at = { x: x + 110 + 60 * Math.random(), y };
    this.add(900, (pen, left) => {
      const ink = { color: "#ffffff", alpha: Math.min(1, 2 * left) };
      pen.text(`−${Math.round(amount)}`, at, 30 * (1 - left), amount >= 25 ? 18 : 13, ink);
    });
  }
}
