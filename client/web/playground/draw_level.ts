// Draws the floor and what stands on it.
import type { content } from "../src";
import type { Bounds } from "./camera";
import { clamp } from "./geometry";
import { palette } from "./palette";
import type { Pen } from "./pen";

const mostTriangles = 5000;

export function drawLevel(
  pen: Pen,
  level: content.Level | undefined,
  { left, top, right, bottom }: Bounds,
): void {
  pen.rectangle(left, top, right - left, bottom - top, { color: palette.floor });
  const step = 200 * Math.ceil(Math.max(right - left, bottom - top) / 40_000);
  const grid = { color: palette.grid, width: 1 };
  for (let x = Math.ceil(left / step) * step; x < right; x += step)
    pen.line(
      [
        { x, y: top },
        { x, y: bottom },
      ],
      grid,
    );
  for (let y = Math.ceil(top / step) * step; y < bottom; y += step)
    pen.line(
      [
        { x: left, y },
        { x: right, y },
      ],
      grid,
    );
  if (!level) return;
  drawMesh(pen, level);
  drawBoxes(pen, level.boxes);
}

function drawMesh(pen: Pen, { vertices, indices }: content.Level): void {
  const corner = (i: number): { x: number; y: number } => {
    const first = 3 * (indices[i] ?? 0);
    return { x: vertices[first] ?? 0, y: vertices[first + 1] ?? 0 };
  };
  for (let i = 0; i < Math.min(indices.length, 3 * mostTriangles); i += 3) {
    pen.line([i, i + 1, i + 2, i].map(corner), { color: "#3a4763", width: 1 });
  }
}

/** The taller a box, the lighter it is and the longer its shadow. */
function drawBoxes(pen: Pen, boxes: content.Box[]): void {
  const solids = boxes
    .flatMap(({ center, halfExtent: half }) =>
      center && half ? [{ center, half, height: center.z + half.z }] : [],
    )
    .sort((a, b) => a.height - b.height);
  for (const { center, half, height } of solids) {
    const tall = clamp(height / 300, 0, 1);
    const [x, y, width, depth] = [center.x - half.x, center.y - half.y, 2 * half.x, 2 * half.y];
    pen.rectangle(x + 30 * tall, y + 40 * tall, width, depth, { color: "#000000", alpha: 0.3 });
    pen.rectangle(x, y, width, depth, { color: `hsl(221 24% ${16 + 19 * tall}%)` });
    pen.rectangle(x, y, width, depth, { color: `hsl(221 26% ${25 + 24 * tall}%)`, width: 1 });
  }
}
