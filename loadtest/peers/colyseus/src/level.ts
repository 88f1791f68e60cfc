// The arena's level, read from the file that Gasworks plays, and rays against it.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export interface Box {
  min: Vec3;
  max: Vec3;
}

export interface Level {
  boxes: Box[];
  spawns: { at: Vec3; team: number }[];
}

type Triple = [number, number, number];

interface YardFile {
  levels: {
    Yard: {
      boxes: { center: Triple; half_extent: Triple }[];
      spawns: { at: Triple; team: number }[];
    };
  };
}

export function readLevel(path: string): Level {
  const yard = (parse(readFileSync(path, "utf8")) as YardFile).levels.Yard;
  return {
    boxes: yard.boxes.map(({ center: [x, y, z], half_extent: [dx, dy, dz] }) => ({
      min: { x: x - dx, y: y - dy, z: z - dz },
      max: { x: x + dx, y: y + dy, z: z + dz },
    })),
    spawns: yard.spawns.map(({ at: [x, y, z], team }) => ({ at: { x, y, z }, team })),
  };
}

/** How far a ray goes before it meets a box, up to `range`. */
export function clearDistance(level: Level, from: Vec3, direction: Vec3, range: number): number {
  let nearest = range;
  for (const { min, max } of level.boxes) {
    const x1 = (min.x - from.x) / direction.x;
    const x2 = (max.x - from.x) / direction.x;
    const y1 = (min.y - from.y) / direction.y;
    const y2 = (max.y - from.y) / direction.y;
    const z1 = (min.z - from.z) / direction.z;
    const z2 = (max.z - from.z) / direction.z;
    const enters = Math.max(0, Math.min(x1, x2), Math.min(y1, y2), Math.min(z1, z2));
    const leaves = Math.min(Math.max(x1, x2), Math.max(y1, y2), Math.max(z1, z2));
    if (enters <= leaves && enters < nearest) nearest = enters;
  }
  return nearest;
}
