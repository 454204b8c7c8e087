import type { Context, Transaction } from './context.js';
import { DomainEvent } from './domain-event.js';
import type { InspectedJob } from './ports.js';

/** Work for the worker, such as an outside call. It is retried on failure, so it must be safe to run twice. */
export class Job<Payload extends object> {
  constructor(
    readonly name: string,
    readonly run: (ctx: Context, payload: Payload, stopping: AbortSignal) => Promise<void>,
    /** A slow job runs beside the others, which never wait for it. It must end soon after `stopping`. */
    readonly pace: 'QUICK' | 'SLOW' = 'QUICK',
    /** How many may start now, for a job that is throttled. */
    readonly allowance?: (ctx: Context) => Promise<number>,
  ) {}

  /** A higher priority runs first. */
  async enqueue(tx: Transaction, payloads: readonly Payload[], priority = 0): Promise<void> {
    if (payloads.length > 0) await tx.services.jobQueue.enqueue(tx.db, this.name, payloads, priority);
  }
}

/** An admin gave up a job that had no attempt left: nothing will finish what it began. */
export const jobDiscarded = new DomainEvent<InspectedJob>();

/** Acts on rows whose deadline has passed. Every worker runs it regularly, possibly at the same time. */
export type Sweep = (ctx: Context) => Promise<void>;

/** For a sweep: a row that fails does not hold up those behind it. The first failure is thrown at the end. */
export async function eachApart<Row>(rows: readonly Row[], work: (row: Row) => Promise<void>): Promise<void> {
  const failures: unknown[] = [];
  for (const row of rows) await work(row).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
