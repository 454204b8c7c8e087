import { toLines } from '../../../shared/forms/lines';
import { CONSENT_VALUES, YES } from './answer-values';
import type { AskedQuestionFragment } from './question.generated';

/** What can be ticked. A `saved` value that is no longer among the choices may be kept. */
export function optionsOf(question: AskedQuestionFragment, saved = ''): { value: string; label: string }[] {
  const { kind, choices, scaleMax, isRequired } = question;
  const plain = (value: string): { value: string; label: string } => ({ value, label: value });
  if (kind === 'SCALE') return Array.from({ length: scaleMax ?? 0 }, (_, index) => plain(String(index + 1)));
  if (kind === 'CONSENT')
    return isRequired ? [{ value: YES, label: 'J’accepte' }] : CONSENT_VALUES.map(plain);
  const withdrawn = toLines(saved).filter((value) => !choices.includes(value));
  return [
    ...choices.map(plain),
    ...withdrawn.map((value) => ({ value, label: `${value} (n’est plus proposé)` })),
  ];
}
