// The keyboard and the mouse, gathered between two frames of input.

export interface Edge {
  /** A KeyboardEvent.code, "Click" or "RightClick". */
  key: string;
  down: boolean;
}

export class Controls {
  /** In the canvas's pixels. */
  pointer = { x: 0, y: 0 };
  private readonly held = new Set<string>();
  private readonly edges: Edge[] = [];

  constructor(canvas: HTMLCanvasElement) {
    const button = (event: MouseEvent): string => ["Click", "", "RightClick"][event.button] ?? "";
    addEventListener("keydown", (event) => {
      const typing = event.target instanceof HTMLInputElement && event.target.type !== "range";
      if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.code === "Space") event.preventDefault();
      this.set(event.code, true);
    });
    addEventListener("keyup", (event) => this.set(event.code, false));
    canvas.addEventListener("mousedown", (event) => this.set(button(event), true));
    addEventListener("mouseup", (event) => this.set(button(event), false));
    canvas.addEventListener("mousemove", (event) => {
      this.pointer = { x: event.offsetX, y: event.offsetY };
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("blur", () => {
      for (const key of this.held) this.set(key, false);
    });
  }

  isHeld(key: string): boolean {
    return this.held.has(key);
  }

  move(): { x: number; y: number } {
    const axis = (less: string, more: string): number =>
      Number(this.isHeld(more)) - Number(this.isHeld(less));
    return { x: axis("KeyA", "KeyD"), y: axis("KeyW", "KeyS") };
  }

  /** The oldest presses and releases that have not been taken yet. */
  takeEdges(limit = Infinity): Edge[] {
    return this.edges.splice(0, limit);
  }

  private set(key: string, down: boolean): void {
    if (this.held.has(key) === down) return;
    if (down) this.held.add(key);
    else this.held.delete(key);
    this.edges.push({ key, down });
  }
}
