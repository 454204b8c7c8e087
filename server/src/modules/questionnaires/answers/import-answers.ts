import { hasTeamRights } from '../../../kernel/access.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { insertAll } from '../../../kernel/rows.js';
import type { Question } from '../questions/question.entity.js';
import { findQuestions, liveQuestions } from '../questions/read-questions.js';
import { valuesSchema, wordingOf } from './answer-rules.js';
import { Answer } from './answer.entity.js';

/** A cell can answer a text question, and no other: it would have to be guessed at. */
export async function findImportableQuestions(
  ctx: Context,
  eventId: string,
  ids: string[],
): Promise<Question[]> {
  const questions = liveQuestions(await findQuestions(ctx, [eventId])).filter(
    ({ id, kind }) => ids.includes(id) && kind.endsWith('_TEXT'),
  );
  if (questions.length < ids.length)
    throw invalidFields({
      answers: 'Chaque colonne doit répondre à une question différente, de type texte.',
    });
  const sensitive = questions.find(({ isSensitive }) => isSensitive);
  if (sensitive && !hasTeamRights(ctx.viewer, eventId, 'ORGANIZER', 'HEALTH'))
    throw invalidFields({
      answers: `${quoted(sensitive.label)} relève de qui a accès aux données de santé.`,
    });
  return questions;
}

/** Why this text cannot answer this question, or null. */
export function answerFault(question: Question, text: string): string | null {
  return valuesSchema(question, []).safeParse([text]).error?.issues[0]?.message ?? null;
}

/** For registrations that do not hold these answers yet. */
export function insertAnswers(
  tx: Transaction,
  given: { registrationId: string; question: Question; text: string }[],
): Promise<void> {
  return insertAll(
    tx.db,
    Answer,
    given.map(({ registrationId, question, text }) => ({
      registrationId,
      questionId: question.id,
      eventId: question.eventId,
      values: [text],
      wording: wordingOf(question),
      isSensitive: question.isSensitive,
      answeredAt: tx.now,
    })),
  );
}
