import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { findOrRefuse } from '../../../kernel/rows.js';
import { Question } from './question.entity.js';

/** Retired ones included. No row policy: questions are reached only through their event. */
export function findQuestions(ctx: Context, eventIds: string[]): Promise<Question[]> {
  return ctx.db.find(Question, { where: { eventId: Any(eventIds) }, order: { position: 'ASC' } });
}

export const loadQuestions = listLoader(findQuestions, (question) => question.eventId);

export function liveQuestions(questions: Question[]): Question[] {
  return questions.filter(({ isRetired }) => !isRetired);
}

export function questionsForTier(questions: Question[], tierId: string): Question[] {
  return liveQuestions(questions).filter(({ tierIds }) => tierIds.length === 0 || tierIds.includes(tierId));
}

export function findQuestion(ctx: Context, id: string): Promise<Question> {
  return findOrRefuse(ctx.db, Question, id, 'Question non trouvée');
}
