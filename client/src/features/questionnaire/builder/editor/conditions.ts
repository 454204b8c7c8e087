import { optionsOf } from '../../fields/options-of';
import type { BuiltQuestionFragment, QuestionnaireFragment } from '../builder.generated';

export interface Editing {
  event: Pick<QuestionnaireFragment, 'questions' | 'tiers'>;
  /** Absent for a new one. */
  question?: BuiltQuestionFragment;
}

/** The questions that a condition can read: earlier choices and consents. */
export function sourcesFor({ event, question }: Editing): BuiltQuestionFragment[] {
  const questions = event.questions ?? [];
  const end = question && questions.findIndex(({ id }) => id === question.id);
  return questions.slice(0, end).filter(({ kind, choices }) => kind === 'CONSENT' || choices.length > 0);
}

export function conditionOptions(
  source: BuiltQuestionFragment,
  question?: BuiltQuestionFragment,
): ReturnType<typeof optionsOf> {
  const saved = question?.conditionQuestionId === source.id ? question.conditionValues : [];
  return optionsOf({ ...source, isRequired: false }, saved.join('\n'));
}
