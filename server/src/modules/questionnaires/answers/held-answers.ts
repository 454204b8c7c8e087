import type { Context, Transaction } from '../../../kernel/context.js';
import { Answer } from './answer.entity.js';

/** The ids of the questions answered, by registration. */
export async function findAnswered(ctx: Context, eventId: string): Promise<Map<string, string[]>> {
  const rows = await ctx.db.query<{ id: string; questionIds: string[] }[]>(
    'SELECT registration_id AS id, array_agg(question_id) AS "questionIds" FROM answers WHERE event_id = $1 GROUP BY 1',
    [eventId],
  );
  return new Map(rows.map(({ id, questionIds }) => [id, questionIds]));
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
