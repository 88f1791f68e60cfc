// What the clients count, under the names that `gasworks bots --json` uses.

const LATE_MS = 10;

function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(values.length * share) - 1] ?? 0;
}

export function countOne(counts: Record<string, number>, name: string): void {
  counts[name] = (counts[name] ?? 0) + 1;
}

export class Tally {
  readonly counts = {
    joins: 0,
    requests_sent: 0,
    updates_received: 0,
    bytes_sent: 0,
    bytes_received: 0,
    hits: 0,
    kills: 0,
  };
  readonly activationsByResult: Record<string, number> = {};
  readonly verdictMs: number[] = [];
  readonly latenessMs: number[] = [];
  private readonly startedAt = performance.now();
  private readonly cpuAtStart = process.cpuUsage();

  /** A bot that drops out is an error, so the fewest playing are those at the start. */
  constructor(
    private readonly playing = 0,
    readonly errorsByCause: Record<string, number> = {},
  ) {}

  summary(): object {
    const cpu = process.cpuUsage(this.cpuAtStart);
    const seconds = (performance.now() - this.startedAt) / 1000;
    const lateness = quantile(this.latenessMs, 0.99);
    return {
      seconds,
      fewest_playing: this.playing,
      errors: Object.values(this.errorsByCause).reduce((sum, count) => sum + count, 0),
      errors_by_cause: this.errorsByCause,
      ...this.counts,
      activations_by_result: this.activationsByResult,
      verdict_p50_ms: quantile(this.verdictMs, 0.5),
      verdict_p99_ms: quantile(this.verdictMs, 0.99),
      lateness_p99_ms: lateness,
      bots_were_the_bottleneck: lateness > LATE_MS,
      cpu_seconds: (cpu.user + cpu.system) / 1e6,
    };
  }
}
