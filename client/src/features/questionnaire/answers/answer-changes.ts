import type { AnswerInput } from '../../../shared/api/schema.generated';
import { toLines } from '../../../shared/forms/lines';
import { YES, type AnswerValues } from '../fields/answer-values';
import type { AskedQuestionFragment } from '../fields/question.generated';
import type { GivenAnswerFragment } from './answers.generated';

type Question = Pick<AskedQuestionFragment, 'id' | 'kind'>;
type Answer = Pick<GivenAnswerFragment, 'questionId' | 'values' | 'askedAs'>;

export function isRewordedConsent({ id, kind }: Question, answers: Answer[]): boolean {
  return (
    kind === 'CONSENT' && answers.some(({ questionId, askedAs }) => questionId === id && askedAs !== null)
  );
}

export function toAnswerValues(questions: Question[], answers: Answer[]): AnswerValues {
  const textOf = (id: string): string =>
    answers.find(({ questionId }) => questionId === id)?.values.join('\n') ?? '';
  return Object.fromEntries(questions.map(({ id }) => [id, textOf(id)]));
}

/** Nobody has agreed to words that they have not read. A refusal stands. */
export function withoutStaleConsents(values: AnswerValues, reworded: Question[]): AnswerValues {
  const stale = reworded.filter(({ id }) => values[id] === YES);
  return { ...values, ...Object.fromEntries(stale.map(({ id }) => [id, ''])) };
}

function toValues({ kind }: Question, text = ''): string[] {
  return kind === 'MULTIPLE_CHOICE' ? toLines(text) : [text.trim()].filter(Boolean);
}

/** A `reworded` consent is sent whatever it says, since the saved one answers other words. */
export function changedAnswers(
  questions: Question[],
  before: AnswerValues,
  after: AnswerValues,
  reworded: Question[] = [],
): AnswerInput[] {
  return questions.flatMap((question) => {
    const was = toValues(question, before[question.id]);
    const values = toValues(question, after[question.id]);
    const isSame = values.length === was.length && values.every((value) => was.includes(value));
    return isSame && !reworded.includes(question) ? [] : [{ questionId: question.id, values }];
  });
}
