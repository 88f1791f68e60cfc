// Maps the world to the canvas. X runs right and Y down, so a yaw is also a canvas angle.
import type { content, Point } from "../src";
import { clamp } from "./geometry";

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Camera {
  /** Pixels for a centimetre. */
  scale: number;
  /** The pixel of the world's origin. */
  x: number;
  y: number;
}

const leastScale = 0.12;
const marginPixels = 14;
const leastHalfSize = 1000;

export function boundsOf(level: content.Level | undefined): Bounds {
  const bounds = {
    left: -leastHalfSize,
    top: -leastHalfSize,
    right: leastHalfSize,
    bottom: leastHalfSize,
  };
  const include = (x: number, y: number): void => {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
  };
  for (const { center, halfExtent } of level?.boxes ?? []) {
    if (!center || !halfExtent) continue;
    include(center.x - halfExtent.x, center.y - halfExtent.y);
    include(center.x + halfExtent.x, center.y + halfExtent.y);
  }
  const vertices = level?.vertices ?? [];
  for (let i = 0; i < vertices.length; i += 3) include(vertices[i] ?? 0, vertices[i + 1] ?? 0);
  return bounds;
}

/** Shows the whole level if it fits, and moves as little as will keep `focus` in view. */
export function frame(bounds: Bounds, width: number, height: number, focus?: Point): Camera {
  const fit = Math.min(
    (width - 2 * marginPixels) / (bounds.right - bounds.left),
    (height - 2 * marginPixels) / (bounds.bottom - bounds.top),
  );
  const scale = Math.max(fit, leastScale);
  const origin = (size: number, middle: number, followed = middle): number => {
    const slack = (size / scale) * (fit < leastScale ? 0.1 : 0.49);
    return size / 2 - scale * clamp(middle, followed - slack, followed + slack);
  };
  return {
    scale,
    x: origin(width, (bounds.left + bounds.right) / 2, focus?.x),
    y: origin(height, (bounds.top + bounds.bottom) / 2, focus?.y),
  };
}

export function toScreen(camera: Camera, { x, y }: { x: number; y: number }): [number, number] {
  return [camera.x + x * camera.scale, camera.y + y * camera.scale];
}

export function toGround(camera: Camera, x: number, y: number): Point {
  return { x: (x - camera.x) / camera.scale, y: (y - camera.y) / camera.scale, z: 0 };
}
