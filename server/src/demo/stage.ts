import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { set } from 'date-fns/set';
import { Transaction } from '../kernel/context.js';
import { loadViewer } from '../modules/roles/index.js';

const IN_PARIS = { in: tz('Europe/Paris') };

/** Lets the demo run the real use cases as anyone, on any day, without sending their mail. */
export class Stage {
  constructor(private readonly tx: Transaction) {}

  /** `day` counts from today. */
  dateOf(day: number, hours: number): Date {
    const time = { hours, minutes: 0, seconds: 0, milliseconds: 0 };
    return new Date(set(addDays(this.tx.now, day, IN_PARIS), time, IN_PARIS));
  }

  async as(userId: string | null, day: number): Promise<Transaction> {
    const { services, db, now } = this.tx;
    const then = addDays(now, day);
    const backdated = {
      ...services,
      clock: { now: () => then },
      jobQueue: { ...services.jobQueue, enqueue: () => Promise.resolve() },
    };
    const viewer = userId === null ? null : await loadViewer(this.tx, { userId, sessionId: null });
    return new Transaction(backdated, viewer, db);
  }
}
