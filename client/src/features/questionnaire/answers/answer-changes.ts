import type { AnswerInput } from '../../../shared/api/schema.generated';
import { toLines } from '../../../shared/forms/lines';
import type { AnswerValues } from '../fields/answer-values';
import type { AskedQuestionFragment } from '../fields/question.generated';
import type { GivenAnswerFragment } from './answers.generated';

type Question = Pick<AskedQuestionFragment, 'id' | 'kind'>;
type Answer = Pick<GivenAnswerFragment, 'questionId' | 'values' | 'askedAs'>;

export function isRewordedConsent({ id, kind }: Question, answers: Answer[]): boolean {
  return (
    kind === 'CONSENT' && answers.some(({ questionId, askedAs }) => questionId === id && askedAs !== null)
  );
}

/** A reworded consent starts blank, so giving it again counts as a change. */
export function toAnswerValues(questions: Question[], answers: Answer[]): AnswerValues {
  const textOf = (question: Question): string =>
    isRewordedConsent(question, answers)
      ? ''
      : (answers.find(({ questionId }) => questionId === question.id)?.values.join('\n') ?? '');
  return Object.fromEntries(questions.map((question) => [question.id, textOf(question)]));
}

function toValues({ kind }: Question, text = ''): string[] {
  return kind === 'MULTIPLE_CHOICE' ? toLines(text) : [text.trim()].filter(Boolean);
}

export function changedAnswers(
  questions: Question[],
  before: AnswerValues,
  after: AnswerValues,
): AnswerInput[] {
  return questions.flatMap((question) => {
    const was = toValues(question, before[question.id]);
    const values = toValues(question, after[question.id]);
    const isSame = values.length === was.length && values.every((value) => was.includes(value));
    return isSame ? [] : [{ questionId: question.id, values }];
  });
}
