import { z } from 'zod';
import { formatDay } from '../../../kernel/french.js';
import { requiredLine, requiredText } from '../../../kernel/validation.js';
import { valuesOf } from '../questions/question-fields.js';
import { type Question, YES } from '../questions/question.entity.js';
import type { Answer, ShownAnswer } from './answer.entity.js';

type Given = Pick<Answer, 'questionId' | 'values' | 'wording'>;

/** All of a question that gives its answer a meaning. */
export function wordingOf({ kind, label, help, scaleMax, lowLabel, highLabel }: Question): string {
  if (kind === 'CONSENT' && help) return `${label} ${help}`;
  return lowLabel || highLabel
    ? `${label} (1 = ${lowLabel ?? '…'}, ${scaleMax ?? ''} = ${highLabel ?? '…'})`
    : label;
}

function valueSchema(question: Question, kept: string[]): z.ZodType<string> {
  const { kind, scaleMax } = question;
  if (kind === 'SHORT_TEXT') return requiredLine('La réponse');
  if (kind === 'LONG_TEXT') return requiredText('La réponse', 5_000);
  if (kind === 'DATE') return z.iso.date('Cette date n’est pas valide.');
  const offered =
    kind === 'SCALE'
      ? Array.from({ length: scaleMax ?? 0 }, (_, index) => String(index + 1))
      : valuesOf(question);
  return z.enum([...offered, ...kept], 'Cette réponse n’est pas, ou n’est plus, proposée.');
}

/** `kept` are the values already held, which stay allowed when their choice is withdrawn. */
export function valuesSchema(question: Question, kept: string[]): z.ZodType<string[]> {
  const values = z.array(valueSchema(question, kept));
  return question.kind === 'MULTIPLE_CHOICE' ? values : values.max(1, 'Une seule réponse est attendue.');
}

/** Those of `questions` whose condition is met. */
export function askedQuestions(questions: Question[], answers: Given[]): Question[] {
  const asked = new Map<string, Question>();
  for (const question of questions) {
    const { conditionQuestionId: sourceId, conditionValues } = question;
    const read = (): string[] => answers.find(({ questionId }) => questionId === sourceId)?.values ?? [];
    if (sourceId === null || (asked.has(sourceId) && read().some((value) => conditionValues.includes(value))))
      asked.set(question.id, question);
  }
  return [...asked.values()];
}

export function unansweredQuestions(questions: Question[], answers: Given[]): Question[] {
  return askedQuestions(questions, answers).filter((question) => {
    if (!question.isRequired) return false;
    const answer = answers.find(({ questionId }) => questionId === question.id);
    // Nobody has agreed to words that they have not read.
    return (
      !answer ||
      (question.kind === 'CONSENT' && (answer.values[0] !== YES || answer.wording !== wordingOf(question)))
    );
  });
}

export function showAnswer(question: Question, { questionId, values, wording }: Given): ShownAnswer {
  const joined = values.join(', ').replace(/\s*\n\s*/g, ' ');
  const text =
    question.kind === 'SCALE'
      ? `${joined} sur ${question.scaleMax ?? ''}`
      : question.kind === 'DATE'
        ? formatDay(joined)
        : joined;
  return { questionId, values, text, askedAs: wording === wordingOf(question) ? null : wording };
}
