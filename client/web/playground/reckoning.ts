// Guesses where the server will have the player's pawn when the next frame arrives. The server
// traces from there, so a claim aimed from the last known position would miss.
import type { Entity, Match, Point } from "../src";
import { attributeOf } from "./actors";
import { acceleration } from "./arena";
import { along, distance, minus } from "./geometry";
import type { Scene } from "./scene";

const keptMoves = 128;
const still = { x: 0, y: 0, z: 0 };

export function roundTripTicks({ world, welcome }: Match): number {
  return Math.round((world.roundTripMs * welcome.tickRate) / 1000);
}

export class Reckoning {
  private readonly moves: Point[] = [];

  sent({ x, y }: { x: number; y: number }): void {
    const move = along(still, { x, y, z: 0 }, 1 / Math.max(1, Math.hypot(x, y)));
    if (this.moves.push(move) > keptMoves) this.moves.shift();
  }

  /** Runs the moves that are on their way. It knows nothing of walls, jumps or dodges. */
  ahead(scene: Scene, pawn: Entity): Point {
    const { match } = scene;
    const { tickRate } = match.welcome;
    const speed = (attributeOf(match, pawn, "MoveSpeed") ?? 0) / tickRate;
    let at = pawn.position;
    let velocity = { ...scene.velocityOf(pawn), z: 0 };
    for (const move of this.moves.slice(Math.max(0, this.moves.length - roundTripTicks(match)))) {
      const wanted = along(still, move, speed);
      const share = Math.min(1, acceleration / tickRate ** 2 / distance(wanted, velocity));
      velocity = along(velocity, minus(wanted, velocity), share);
      at = along(at, velocity, 1);
    }
    return at;
  }
}
