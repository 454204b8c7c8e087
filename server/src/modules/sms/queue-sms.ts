import { subHours } from 'date-fns/subHours';
import { MoreThan, Not } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { LIMITS } from '../../kernel/limits.js';
import { insertAll, newId } from '../../kernel/rows.js';
import { deliverSmsJob } from './deliver-sms.js';
import { Sms } from './sms.entity.js';

/** The platform's own messages have no limit. */
export async function smsSegmentsLeft(ctx: Context, eventId: string | null): Promise<number> {
  if (eventId === null) return Infinity;
  const used = await ctx.db.sum(Sms, 'segments', {
    eventId,
    status: Not('FAILED'),
    createdAt: MoreThan(subHours(ctx.now, 24)),
  });
  return LIMITS.smsSegmentsPerDay - (used ?? 0);
}

/** Returns their ids, in order. */
export async function queueSms(
  tx: Transaction,
  drafts: Pick<Sms, 'userId' | 'eventId' | 'phone' | 'text' | 'segments'>[],
): Promise<string[]> {
  const rows = drafts.map((draft) => ({
    ...draft,
    id: newId(),
    status: 'QUEUED' as const,
    createdAt: tx.now,
  }));
  await insertAll(tx.db, Sms, rows);
  await deliverSmsJob.enqueue(
    tx,
    rows.map(({ id }) => ({ smsId: id })),
  );
  return rows.map(({ id }) => id);
}
