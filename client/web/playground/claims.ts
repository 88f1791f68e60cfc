// Turns where the cursor is into an aim, and into the target data that the server will judge.
import type { Entity, Match, Point, TargetDataInit } from "../src";
import { isDead } from "./actors";
import type { Targeting } from "./arena";
import * as geometry from "./geometry";
import { isActor, pick, type Scene, type Sighting } from "./scene";

/** What the player sees and does at one moment. */
export interface Outlook {
  match: Match;
  viewTick: number;
  eyes: Point;
  cursor: Point;
  enemies: Sighting[];
  /** The enemy under the cursor. */
  picked?: Sighting;
  aim: geometry.Aim;
}

/** The server's default allowance round a target, in centimetres. */
const tolerance = 10;

/** `body` is where the server will have the pawn when the frame arrives. */
export function outlookOf(scene: Scene, pawn: Entity, body: Point, cursor: Point): Outlook {
  const { match } = scene;
  const viewTick = scene.viewTick();
  const shape = match.content.pawns[pawn.appearance.pawn];
  const eyeHeight = pawn.crouched ? shape?.crouchedEyeHeight : shape?.eyeHeight;
  const eyes = { ...body, z: body.z + (eyeHeight ?? 0) };
  const { team } = pawn.appearance;
  const enemies = scene.sightings(viewTick).filter(({ entity }) => {
    const isAlly = entity === pawn || (team !== 0 && entity.appearance.team === team);
    return isActor(entity) && !isAlly && !isDead(match, entity);
  });
  // A view from above has no pitch, so the aim goes to the chest of the enemy under the cursor.
  const picked = pick(enemies, cursor);
  const target = picked ? { ...picked.at, z: picked.at.z + 35 } : { ...cursor, z: eyes.z };
  return { match, viewTick, eyes, cursor, enemies, picked, aim: geometry.aimAt(eyes, target) };
}

/** The aim at the floor under the cursor, kept in range, and where the level stops it. */
export function groundAim(
  { match, eyes, cursor }: Outlook,
  range: number,
): { aim: geometry.Aim; lands: Point } {
  const level = { ...eyes, z: 0 };
  const furthest = Math.sqrt(Math.max(0, range ** 2 - eyes.z ** 2)) - tolerance;
  const share = Math.min(1, furthest / geometry.distance(level, cursor));
  const aim = geometry.aimAt(eyes, geometry.along(level, geometry.minus(cursor, level), share));
  const direction = geometry.directionOf(aim);
  return {
    aim,
    lands: geometry.along(
      eyes,
      direction,
      geometry.reach(match.content.level, eyes, direction, range),
    ),
  };
}

/** Nothing for ground targeting, whose data follows when the player confirms. */
export function claim(
  targeting: Targeting,
  outlook: Outlook,
  move: { x: number; y: number },
  cheats: boolean,
): TargetDataInit | undefined {
  const { match, picked } = outlook;
  switch (targeting.kind) {
    case "line": {
      const entities = cheats && picked ? [picked.entity.id] : trace(targeting, outlook);
      return { kind: { case: "hits", value: { hits: entities.map((entity) => ({ entity })) } } };
    }
    case "actor": {
      const seen = picked && (cheats || isInSight(outlook, picked.at, targeting.range));
      return { kind: { case: "actors", value: { entities: seen ? [picked.entity.id] : [] } } };
    }
    case "direction":
      return { kind: { case: "enumValue", value: sideOf(move, outlook.aim.yaw) } };
    case "item_switch": {
      const { slots = [], equippedSlot: fromSlot = 0 } = match.world.own.inventory ?? {};
      const next = slots.find(({ slot }) => slot > fromSlot) ?? slots[0];
      return { kind: { case: "itemSwitch", value: { fromSlot, toSlot: next?.slot } } };
    }
    case "ground":
      return undefined;
  }
}

function isInSight({ match, eyes }: Outlook, target: Point, range: number): boolean {
  const direction = geometry.directionOf(geometry.aimAt(eyes, target));
  return (
    geometry.reach(match.content.level, eyes, direction, range) >= geometry.distance(eyes, target)
  );
}

/** The first enemy along the aim. For a spread the server rolls, and reads only the aim. */
function trace(
  { range }: Targeting & { kind: "line" },
  { match, eyes, aim, enemies }: Outlook,
): number[] {
  const direction = geometry.directionOf(aim);
  let nearest = geometry.reach(match.content.level, eyes, direction, range);
  let hits: number[] = [];
  for (const { entity, at } of enemies) {
    const shape = match.content.pawns[entity.appearance.pawn];
    const met = shape && geometry.meetCapsule(eyes, direction, at, shape);
    if (!shape || met === undefined || met > nearest) continue;
    nearest = met;
    hits = [entity.id];
  }
  return hits;
}

/** Which way a move goes, seen from the facing. */
function sideOf(move: { x: number; y: number }, yaw: number): string {
  if (move.x === 0 && move.y === 0) return "Forward";
  const turn = Math.atan2(move.y, move.x) - geometry.radians(yaw);
  if (Math.abs(Math.cos(turn)) > Math.SQRT1_2) return Math.cos(turn) > 0 ? "Forward" : "Backward";
  return Math.sin(turn) > 0 ? "Right" : "Left";
}
