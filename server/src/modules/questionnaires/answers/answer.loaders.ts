import { Any } from 'typeorm';
import { isAdmin } from '../../../kernel/access.js';
import { listLoader, type LoadingContext } from '../../../kernel/loaders.js';
import { loadEvent } from '../../events/index.js';
import { closedReason, isOwn, journalRegistrations, Registration } from '../../registrations/index.js';
import type { Question } from '../questions/question.entity.js';
import { loadQuestions, questionsForTier } from '../questions/read-questions.js';
import { showAnswer, unansweredQuestions } from './answer-rules.js';
import { Answer, type ShownAnswer } from './answer.entity.js';
import { answersVisibleTo } from './answer.policy.js';

const byRegistration = (answer: Answer): string => answer.registrationId;

/** An admin's read of a sensitive one is recorded before it is served. */
const loadVisibleAnswers = listLoader(async (ctx, ids) => {
  const answers = await ctx.db
    .createQueryBuilder(Answer, 'answer')
    .innerJoin(Registration, 'registration', 'registration.id = answer.registrationId')
    .where('answer.registrationId = ANY(:ids)', { ids })
    .andWhere(answersVisibleTo(ctx.viewer))
    .getMany();
  if (isAdmin(ctx.viewer)) {
    const read = await ctx.db.findBy(Registration, {
      id: Any(answers.filter(({ isSensitive }) => isSensitive).map(byRegistration)),
    });
    await journalRegistrations(
      ctx,
      'health.read',
      read.filter((registration) => !isOwn(ctx, registration)),
    );
  }
  return answers;
}, byRegistration);

/** No policy: for rules, never for display. */
export const loadAllAnswers = listLoader(
  (ctx, ids) => ctx.db.findBy(Answer, { registrationId: Any(ids) }),
  byRegistration,
);

/** Those that the viewer may read, in the order of their questions. */
export async function loadAnswers(
  ctx: LoadingContext,
  { id, eventId }: Registration,
): Promise<ShownAnswer[]> {
  const [questions, answers] = await Promise.all([loadQuestions(ctx, eventId), loadVisibleAnswers(ctx, id)]);
  const byQuestion = new Map(answers.map((answer) => [answer.questionId, answer]));
  return questions.flatMap((question) => {
    const answer = byQuestion.get(question.id);
    return answer ? showAnswer(question, answer) : [];
  });
}

export async function loadUnanswered(
  ctx: LoadingContext,
  { id, eventId, tierId }: Registration,
): Promise<Question[]> {
  const [questions, answers] = await Promise.all([loadQuestions(ctx, eventId), loadAllAnswers(ctx, id)]);
  return unansweredQuestions(questionsForTier(questions, tierId), answers);
}

export async function loadAwaitsAnswers(ctx: LoadingContext, registration: Registration): Promise<boolean> {
  const { id, eventId, tierId } = registration;
  const [event, questions, answers] = await Promise.all([
    loadEvent(ctx, eventId),
    loadQuestions(ctx, eventId),
    loadAllAnswers(ctx, id),
  ]);
  const isAhead = event !== null && !closedReason(event, ctx.now) && registration.status !== 'CANCELLED';
  return isAhead && answers.length === 0 && questionsForTier(questions, tierId).length > 0;
}
