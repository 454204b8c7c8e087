import type { Context } from '../../kernel/context.js';
import type { Area } from '../../kernel/viewer.js';
import { recordAudit } from './record-audit.js';

/** A team's small changes leave no entry. When an admin makes one in its place, this records it. */
export async function journalIntervention<Result>(
  ctx: Context,
  { eventId, ...details }: { operation: string; area?: Area; eventId?: string },
  work: () => Result,
): Promise<Awaited<Result>> {
  ctx.beforeCommit = async (tx) => {
    if (!tx.isJournalled) await recordAudit(tx, 'admin.intervened', { eventId, details });
  };
  try {
    return await work();
  } finally {
    ctx.beforeCommit = null;
  }
}
