// Draws on the canvas at places in the world. Radii are centimetres; widths and sizes are pixels.
import { toScreen, type Camera } from "./camera";
import { font, palette } from "./palette";

interface Place {
  x: number;
  y: number;
}

export interface Ink {
  color: string;
  alpha?: number;
  /** Without a width, a shape is filled. */
  width?: number;
  dash?: number[];
}

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
  ) {}

  circle(at: Place, radius: number, ink: Ink, from = 0, to = 2 * Math.PI): void {
    this.context.beginPath();
    this.context.arc(...toScreen(this.camera, at), radius * this.camera.scale, from, to);
    this.paint(ink);
  }

  line(points: Place[], ink: Ink): void {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...toScreen(this.camera, point));
    this.paint(ink);
  }

  rectangle(left: number, top: number, width: number, height: number, ink: Ink): void {
    const { scale } = this.camera;
    this.context.beginPath();
    this.context.rect(...toScreen(this.camera, { x: left, y: top }), width * scale, height * scale);
    this.paint(ink);
  }

  /** A light that fades out to its radius. The colour is #rrggbb. */
  glow(at: Place, radius: number, color: string, alpha: number): void {
    const [x, y] = toScreen(this.camera, at);
    const pixels = radius * this.camera.scale;
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, pixels);
    gradient.addColorStop(0, color);
    gradient.addColorStop(1, `${color}00`);
    this.context.globalAlpha = alpha;
    this.context.fillStyle = gradient;
    this.context.fillRect(x - pixels, y - pixels, 2 * pixels, 2 * pixels);
  }

  text(words: string, at: Place, pixelsUp: number, size: number, { color, alpha = 1 }: Ink): void {
    const { context } = this;
    const [x, y] = toScreen(this.camera, at);
    context.globalAlpha = alpha;
    context.font = font(size);
    context.textAlign = "center";
    context.setLineDash([]);
    context.lineWidth = 3;
    context.lineJoin = "round";
    context.strokeStyle = palette.back;
    context.strokeText(words, x, y - pixelsUp);
    context.fillStyle = color;
    context.fillText(words, x, y - pixelsUp);
  }

  private paint({ color, alpha = 1, width, dash = [] }: Ink): void {
    const { context } = this;
    context.globalAlpha = alpha;
    if (width === undefined) {
      context.fillStyle = color;
      context.fill();
      return;
    }
    context.strokeStyle = color;
    context.lineWidth = width;
    context.lineCap = "round";
    context.setLineDash(dash);
    context.stroke();
  }
}
