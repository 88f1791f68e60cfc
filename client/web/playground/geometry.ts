// Points, aims, and traces against a level's floor and boxes.
import type { content, Point } from "../src";

export interface Aim {
  yaw: number;
  pitch: number;
}

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const degrees = (angle: number): number => (angle * 180) / Math.PI;
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
export const groundDistance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function along(from: Point, step: Point, times: number): Point {
  return { x: from.x + step.x * times, y: from.y + step.y * times, z: from.z + step.z * times };
}

export function aimAt(from: Point, to: Point): Aim {
  const { x, y, z } = minus(to, from);
  return { yaw: degrees(Math.atan2(y, x)), pitch: degrees(Math.atan2(z, Math.hypot(x, y))) };
}

export function directionOf({ yaw, pitch }: Aim): Point {
  const level = Math.cos(radians(pitch));
  return {
    x: level * Math.cos(radians(yaw)),
    y: level * Math.sin(radians(yaw)),
    z: Math.sin(radians(pitch)),
  };
}

/** How far a ray gets, up to `range`. It does not see meshes. */
export function reach(
  level: content.Level | undefined,
  from: Point,
  direction: Point,
  range: number,
): number {
  let nearest = level?.floor && direction.z < 0 ? Math.min(range, -from.z / direction.z) : range;
  for (const { center, halfExtent } of level?.boxes ?? []) {
    if (!center || !halfExtent) continue;
    let enter = 0;
    let leave = nearest;
    for (const axis of ["x", "y", "z"] as const) {
      const a = (center[axis] - halfExtent[axis] - from[axis]) / direction[axis];
      const b = (center[axis] + halfExtent[axis] - from[axis]) / direction[axis];
      enter = Math.max(enter, Math.min(a, b));
      leave = Math.min(leave, Math.max(a, b));
    }
    if (enter <= leave) nearest = enter;
  }
  return nearest;
}

/** How far a ray goes before it enters an upright capsule, if it does. */
export function meetCapsule(
  from: Point,
  direction: Point,
  center: Point,
  shape: content.PawnInfo,
): number | undefined {
  const to = minus(center, from);
  const level = direction.x ** 2 + direction.y ** 2;
  const nearest = (to.x * direction.x + to.y * direction.y) / level;
  const off = minus(along(from, direction, nearest), center);
  const overEnd = Math.max(0, Math.abs(off.z) - (shape.halfHeight - shape.radius));
  const gap = Math.hypot(off.x, off.y, overEnd);
  return nearest > 0 && gap <= shape.radius
    ? nearest - Math.sqrt(shape.radius ** 2 - gap ** 2)
    : undefined;
}
