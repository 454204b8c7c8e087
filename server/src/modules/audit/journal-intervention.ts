import type { Context } from '../../kernel/context.js';
import { recordAudit } from './record-audit.js';

/** A team's small changes leave no entry. When an admin makes one in its place, this names the operation. */
export async function journalIntervention<Result>(
  ctx: Context,
  { operation, eventId }: { operation: string; eventId?: string },
  work: () => Result,
): Promise<Awaited<Result>> {
  ctx.beforeCommit = async (tx) => {
    if (!tx.isJournalled) await recordAudit(tx, 'admin.intervened', { eventId, details: { operation } });
  };
  try {
    return await work();
  } finally {
    ctx.beforeCommit = null;
  }
}
