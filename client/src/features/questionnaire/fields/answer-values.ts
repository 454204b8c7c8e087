import { toLines } from '../../../shared/forms/lines';
import type { AskedQuestionFragment } from './question.generated';

/** By question id. The values of a multiple choice stand one a line. */
export type AnswerValues = Record<string, string>;

export const YES = 'Oui';
export const CONSENT_VALUES = [YES, 'Non'];

type Conditional = Pick<AskedQuestionFragment, 'id' | 'conditionQuestionId' | 'conditionValues'>;

/** Those whose condition is met. A condition reads an earlier question, which must itself be asked. */
export function askedAmong<Question extends Conditional>(
  questions: Question[],
  values: Partial<AnswerValues>,
): Question[] {
  const asked = new Map<string, Question>();
  for (const question of questions) {
    const { id, conditionQuestionId: source, conditionValues } = question;
    const isMet =
      source === null ||
      (asked.has(source) && toLines(values[source] ?? '').some((value) => conditionValues.includes(value)));
    if (isMet) asked.set(id, question);
  }
  return [...asked.values()];
}
