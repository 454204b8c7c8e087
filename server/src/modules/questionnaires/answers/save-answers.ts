import { Any } from 'typeorm';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden, invalidFields, Refusal } from '../../../kernel/errors.js';
import { insertAll } from '../../../kernel/rows.js';
import type { GameEvent } from '../../events/index.js';
import {
  changeRefusal,
  isOwn,
  journalRegistrations,
  lockRegistration,
  type Registration,
} from '../../registrations/index.js';
import type { Question } from '../questions/question.entity.js';
import { findQuestions, questionsForTier } from '../questions/read-questions.js';
import { askedQuestions, unansweredQuestions, valuesSchema, wordingOf } from './answer-rules.js';
import { Answer, type AnswerInput } from './answer.entity.js';

/** The deadline is for changing answers: it does not stop someone who has given none, or who owes one. */
export function answerRefusal(
  ctx: Context,
  registration: Registration,
  event: GameEvent,
  questions: Question[],
  held: Answer[],
): string | null {
  return changeRefusal(ctx, registration, event, {
    hasDeadline: held.length > 0 && unansweredQuestions(questions, held).length === 0,
  });
}

function requireTeamMayAnswer(ctx: Context, question: Question, held?: Answer): void {
  if (question.kind === 'CONSENT') throw forbidden('Personne ne peut consentir à la place d’un participant.');
  if (
    (question.isSensitive || held?.isSensitive) &&
    !hasTeamRights(ctx.viewer, question.eventId, 'ORGANIZER', 'HEALTH')
  )
    throw forbidden('Les réponses sensibles relèvent de qui a accès aux données de santé.');
}

export async function saveAnswers(
  tx: Transaction,
  registrationId: string,
  inputs: AnswerInput[],
): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, registrationId);
  const before = await tx.db.findBy(Answer, { registrationId });
  const questions = questionsForTier(await findQuestions(tx, [event.id]), registration.tierId);
  const refusal = answerRefusal(tx, registration, event, questions, before);
  if (refusal) throw new Refusal('INVALID_STATE', refusal);

  const isByPlayer = isOwn(tx, registration);
  const answers = new Map(before.map((answer) => [answer.questionId, answer]));
  const faults: Record<string, string> = {};
  for (const { questionId, version, values } of inputs) {
    const question = questions.find(({ id }) => id === questionId);
    if (!question)
      throw invalidFields({
        [questionId]: 'Une question a été retirée entre-temps : rechargez le questionnaire.',
      });
    const held = answers.get(questionId);
    if (!isByPlayer) requireTeamMayAnswer(tx, question, held);
    const { data, error } = valuesSchema(question, held?.values ?? []).safeParse(
      [...new Set(values)].filter((value) => value.trim()),
    );
    if ((version ?? question.version) !== question.version)
      faults[questionId] = 'Cette question vient d’être modifiée : relisez-la avant d’y répondre.';
    else if (error) faults[questionId] = error.issues[0]?.message ?? '';
    else if (data.length === 0) answers.delete(questionId);
    else {
      const isSensitive = question.isSensitive || Boolean(held?.isSensitive);
      answers.set(questionId, {
        registrationId,
        questionId,
        eventId: event.id,
        values: data,
        wording: wordingOf(question),
        isSensitive,
        answeredAt: tx.now,
      });
    }
  }

  // An answer goes when its author closes its condition, and stays when an edit of the questionnaire did.
  const [wasAsked, isAsked] = [
    askedQuestions(questions, before),
    askedQuestions(questions, [...answers.values()]),
  ];
  for (const question of questions.filter((one) => !isAsked.includes(one))) {
    const held = before.find(({ questionId }) => questionId === question.id);
    if (held && !wasAsked.includes(question)) answers.set(question.id, held);
    else answers.delete(question.id);
  }
  for (const { id, kind } of isByPlayer ? unansweredQuestions(questions, [...answers.values()]) : [])
    faults[id] ??=
      kind === 'CONSENT' ? 'Cet accord est nécessaire pour participer.' : 'Cette réponse est obligatoire.';
  if (Object.keys(faults).length > 0) throw invalidFields(faults);

  const stale = before.filter((answer) => answers.get(answer.questionId) !== answer);
  const fresh = [...answers.values()].filter((answer) => !before.includes(answer));
  await tx.db.delete(Answer, { registrationId, questionId: Any(stale.map(({ questionId }) => questionId)) });
  await insertAll(tx.db, Answer, fresh);
  if (stale.length + fresh.length > 0)
    await journalRegistrations(tx, 'registration.answered', [registration]);
  return registration;
}
