import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { recordAudit } from '../../audit/index.js';
import type { GameEvent } from '../../events/index.js';
import { Answer } from '../answers/answer.entity.js';
import { valuesOf } from './question-fields.js';
import { Question } from './question.entity.js';
import { lockQuestion } from './write-question.js';

async function setOrder(tx: Transaction, questions: Question[]): Promise<void> {
  await tx.db.query(
    `UPDATE questions SET position = rank FROM unnest($1::uuid[]) WITH ORDINALITY AS ordered (id, rank)
     WHERE questions.id = ordered.id`,
    [questions.map(({ id }) => id)],
  );
}

export async function moveQuestion(tx: Transaction, id: string, index: number): Promise<GameEvent> {
  const { event, question, questions } = await lockQuestion(tx, id);
  const order = questions.filter((other) => other.id !== id).toSpliced(Math.max(index, 0), 0, question);
  for (const [rank, { label, conditionQuestionId }] of order.entries()) {
    const source = order.slice(rank).find((later) => later.id === conditionQuestionId);
    if (source)
      throw new Refusal(
        'INVALID_STATE',
        `${quoted(label)} dépend de ${quoted(source.label)}, et doit rester après elle.`,
      );
  }
  await setOrder(tx, order);
  return event;
}

export async function deleteQuestion(tx: Transaction, id: string): Promise<GameEvent> {
  const { event, questions } = await lockQuestion(tx, id);
  const dependant = questions.find(({ conditionQuestionId }) => conditionQuestionId === id);
  if (dependant)
    throw new Refusal(
      'INVALID_STATE',
      `La question ${quoted(dependant.label)} dépend de celle-ci : retirez d’abord sa condition.`,
    );
  if (await tx.db.existsBy(Answer, { questionId: id })) {
    await tx.db.update(Question, id, { isRetired: true });
  } else {
    await tx.db.update(
      Question,
      { conditionQuestionId: id },
      { conditionQuestionId: null, conditionValues: [] },
    );
    await tx.db.delete(Question, id);
  }
  await recordAudit(tx, 'question.deleted', { eventId: event.id, details: { questionId: id } });
  return event;
}

/** It comes back last, with its condition if that can still be met. */
export async function restoreQuestion(tx: Transaction, id: string): Promise<GameEvent> {
  const { event, question, questions } = await lockQuestion(tx, id);
  if (!question.isRetired) return event;
  const source = questions.find(
    (other) =>
      other.id === question.conditionQuestionId && !(other.isSensitive && question.topic === 'PHOTO'),
  );
  if (source?.isSensitive) await tx.db.update(Answer, { questionId: id }, { isSensitive: true });
  const conditionValues = question.conditionValues.filter(
    (value) => source && valuesOf(source).includes(value),
  );
  await tx.db.update(Question, id, {
    isRetired: false,
    isSensitive: question.isSensitive || Boolean(source?.isSensitive),
    conditionQuestionId: conditionValues.length > 0 ? question.conditionQuestionId : null,
    conditionValues,
    version: question.version + 1,
  });
  await setOrder(tx, [...questions, question]);
  await recordAudit(tx, 'question.restored', { eventId: event.id, details: { questionId: id } });
  return event;
}
