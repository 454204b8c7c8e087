import type { Context, Transaction } from '../../../kernel/context.js';
import type { Registration } from '../../registrations/index.js';
import { Answer } from './answer.entity.js';

export async function eraseSensitiveAnswersOf(tx: Transaction, { id }: Registration): Promise<void> {
  await tx.db.delete(Answer, { registrationId: id, isSensitive: true });
}

export async function eraseDueSensitiveAnswers(ctx: Context): Promise<void> {
  await ctx.db.query(
    `DELETE FROM answers USING events WHERE is_sensitive AND events.id = event_id
       AND least(ends_at, deleted_at) + make_interval(hours => 24 * sensitive_retention_days) <= $1`,
    [ctx.now],
  );
}
