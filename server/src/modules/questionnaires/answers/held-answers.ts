import type { Context, Transaction } from '../../../kernel/context.js';
import { Answer } from './answer.entity.js';

/** The ids of the registrations that hold an answer. */
export async function findAnswered(ctx: Context, eventId: string): Promise<Set<string>> {
  const rows = await ctx.db.query<{ id: string }[]>(
    'SELECT DISTINCT registration_id AS id FROM answers WHERE event_id = $1',
    [eventId],
  );
  return new Set(rows.map(({ id }) => id));
}

export function hasSensitiveAnswers(ctx: Context, registrationId: string): Promise<boolean> {
  return ctx.db.existsBy(Answer, { registrationId, isSensitive: true });
}

/** Between two registrations of one person in one event. They replace those that it holds. */
export async function copyAnswers(tx: Transaction, fromId: string, toId: string): Promise<void> {
  const answers = await tx.db.findBy(Answer, { registrationId: fromId });
  await tx.db.upsert(
    Answer,
    answers.map((answer) => ({ ...answer, registrationId: toId })),
    ['registrationId', 'questionId'],
  );
}
