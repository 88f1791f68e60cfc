// Stands in for the game's frames when they stop, as they do in a hidden tab. Timers are slowed
// there too, to one a second or one a minute, but messages still arrive, and each of them counts.

/** A hitch of this length costs no correction. */
const longestFrameMs = 100;
const standInFrameMs = 25;
const awayAfterMs = 1000;

export class Upkeep {
  private lastFrame = -Infinity;
  private standingInSince?: number;
  private timer?: ReturnType<typeof setTimeout>;
  private stopped = false;

  /** `standIn` is told whether the game has been gone for longer than a slow frame explains. */
  constructor(private readonly standIn: (isAway: boolean) => void) {}

  onFrame(): void {
    this.lastFrame = performance.now();
    this.standingInSince = undefined;
  }

  /** Call it once to start, and whenever something arrives. */
  check(): void {
    if (this.stopped) return;
    const now = performance.now();
    const isLate = now - this.lastFrame > longestFrameMs;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), isLate ? standInFrameMs : longestFrameMs);
    if (!isLate) return;
    this.standingInSince ??= now;
    this.standIn(now - this.standingInSince > awayAfterMs);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }
}
