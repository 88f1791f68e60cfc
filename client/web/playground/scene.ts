// The match as it is drawn: a little behind the latest update, between two ticks.
import { pb, type Entity, type Match, type Point } from "../src";
import { along, clamp, groundDistance, minus } from "./geometry";

const ticksBehind = 1.5;
const keptTicks = 16;
const pickRadius = 140;

export interface Sighting {
  entity: Entity;
  at: Point;
}

export class Scene {
  private readonly snapshots: { tick: number; positions: Map<number, Point> }[] = [];
  /** The server's tick minus this page's clock, in ticks, smoothed. */
  private offset?: number;

  constructor(readonly match: Match) {}

  /** Call it after each update. */
  record(): void {
    const { tick, entities } = this.match.world;
    const positions = new Map([...entities].map(([id, entity]) => [id, entity.position]));
    if (this.snapshots.push({ tick, positions }) > keptTicks) this.snapshots.shift();
    const measured = tick - this.clock();
    const error = measured - (this.offset ?? Infinity);
    this.offset = Math.abs(error) > 3 ? measured : measured - 0.9 * error;
  }

  /** Never older than the server will take a claim from. */
  viewTick(): number {
    const { welcome, world } = this.match;
    const allowed = (Number(welcome.maxInterpolationDelayUs) * welcome.tickRate) / 1e6;
    return clamp(this.clock() + (this.offset ?? 0) - ticksBehind, world.tick - allowed, world.tick);
  }

  sightings(tick = this.viewTick()): Sighting[] {
    const later = this.snapshots.findIndex((snapshot) => snapshot.tick >= tick);
    const after = this.snapshots[later];
    const before = this.snapshots[later - 1] ?? after;
    if (!before || !after) return [];
    const share = before === after ? 1 : (tick - before.tick) / (after.tick - before.tick);
    return [...this.match.world.entities.values()].map((entity) => {
      const to = after.positions.get(entity.id) ?? entity.position;
      const from = before.positions.get(entity.id) ?? to;
      const waitsToJump =
        entity.placedAtTick > before.tick && entity.placedAtTick <= after.tick && share < 1;
      return { entity, at: waitsToJump ? from : along(from, minus(to, from), share) };
    });
  }

  /** Centimetres a tick, over the latest update. */
  velocityOf(entity: Entity): Point {
    const previous = this.snapshots.at(-2);
    const from = previous?.positions.get(entity.id);
    const still = { x: 0, y: 0, z: 0 };
    if (!previous || !from || entity.placedAtTick > previous.tick) return still;
    return along(still, minus(entity.position, from), 1 / (this.match.world.tick - previous.tick));
  }

  private clock(): number {
    return (performance.now() * this.match.welcome.tickRate) / 1000;
  }
}

export function isActor(entity: Entity): boolean {
  return entity.appearance.kind === pb.EntityKind.ACTOR;
}

/** The nearest to a point, if it is near enough to count as under the cursor. */
export function pick(sightings: Sighting[], point: Point): Sighting | undefined {
  const gap = ({ at }: Sighting): number => groundDistance(at, point);
  return sightings.filter((each) => gap(each) < pickRadius).sort((a, b) => gap(a) - gap(b))[0];
}
