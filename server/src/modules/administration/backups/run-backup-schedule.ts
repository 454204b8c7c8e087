import { hostname } from 'node:os';
import { subHours } from 'date-fns/subHours';
import type { Context } from '../../../kernel/context.js';
import { messageOf } from '../../../kernel/errors.js';
import { BackupSchedule, THE_ROW } from './backup-schedule.entity.js';
import { nextScheduledHour } from './scheduled-hours.js';

/** After a failure, or the death of the process that was writing. */
const RETRY_AFTER_HOURS = 1;

function isDue({ config, now }: Context, { settledAt, claimedAt }: BackupSchedule): boolean {
  const dueAt = nextScheduledHour(config.backups.hours, settledAt);
  return dueAt !== null && dueAt <= now && (!claimedAt || claimedAt <= subHours(now, RETRY_AFTER_HOURS));
}

/** Of the processes that find it due together, one gets it. */
async function claim(ctx: Context): Promise<boolean> {
  if (!isDue(ctx, await ctx.db.findOneByOrFail(BackupSchedule, THE_ROW))) return false;
  return ctx.transaction(async (tx) => {
    const lock = { mode: 'pessimistic_write' } as const;
    if (!isDue(tx, await tx.db.findOneOrFail(BackupSchedule, { where: THE_ROW, lock }))) return false;
    await tx.db.update(BackupSchedule, THE_ROW, { claimedAt: tx.now });
    return true;
  });
}

async function save(ctx: Context, stopping?: AbortSignal): Promise<void> {
  const record = (changes: Partial<BackupSchedule>): Promise<unknown> =>
    ctx.db.update(BackupSchedule, THE_ROW, changes);
  const savedAt = ctx.now;
  try {
    const file = await ctx.services.backups.save(savedAt, stopping);
    const cleared = { claimedAt: null, failedAt: null, failure: null };
    await record({ ...file, ...cleared, host: hostname(), savedAt, settledAt: savedAt });
  } catch (error) {
    if (stopping?.aborted) {
      await record({ claimedAt: null });
      return;
    }
    await record({ failedAt: ctx.now, failure: messageOf(error) });
    throw error;
  }
}

/** Writes the backup that is due, if any, and applies the retention to this process's directory. */
export async function runBackupSchedule(ctx: Context, stopping?: AbortSignal): Promise<void> {
  if (await claim(ctx)) await save(ctx, stopping);
  // Counted from the last success, so that a run of failures never eats the good ones.
  const { savedAt } = await ctx.db.findOneByOrFail(BackupSchedule, THE_ROW);
  await ctx.services.backups.removeBefore(savedAt && subHours(savedAt, 24 * ctx.config.backups.keepDays));
}
