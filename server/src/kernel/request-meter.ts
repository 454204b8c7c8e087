const KEPT = 1_000;

interface Measure {
  ms: number;
  hasFailed: boolean;
}

export interface RequestFigures {
  measuredRequests: number;
  failedRequests: number;
  medianMs: number | null;
  p95Ms: number | null;
}

/** The latest requests of this process. In memory, since measuring must not add a write to each. */
export class RequestMeter {
  private readonly measures: Measure[] = [];
  private count = 0;

  constructor(readonly startedAt: Date) {}

  record(measure: Measure): void {
    this.measures[this.count++ % KEPT] = measure;
  }

  read(): RequestFigures {
    const times = this.measures.map(({ ms }) => ms).sort((a, b) => a - b);
    const percentile = (share: number): number | null => times[Math.ceil(times.length * share) - 1] ?? null;
    return {
      measuredRequests: times.length,
      failedRequests: this.measures.filter(({ hasFailed }) => hasFailed).length,
      medianMs: percentile(0.5),
      p95Ms: percentile(0.95),
    };
  }
}
