import type { Control } from 'react-hook-form';
import * as z from 'zod/mini';
import type { QuestionInput, QuestionKind, QuestionTopic } from '../../../../shared/api/schema.generated';
import { toLines } from '../../../../shared/forms/lines';
import { optionalText, requiredText } from '../../../../shared/forms/schema';
import { KINDS, TOPICS } from '../wording';
import { conditionOptions, sourcesFor, type Editing } from './conditions';

const lines = z.pipe(z.string(), z.transform(toLines));

const fields = z.object({
  kind: z.enum(Object.keys(KINDS) as QuestionKind[]),
  label: requiredText,
  help: optionalText,
  isRequired: z.boolean(),
  isSensitive: z.boolean(),
  topic: z.enum(['', ...(Object.keys(TOPICS) as QuestionTopic[])]),
  choices: lines,
  scaleMax: z.string(),
  lowLabel: optionalText,
  highLabel: optionalText,
  tierIds: lines,
  conditionQuestionId: z.string(),
  conditionValues: lines,
});

export type QuestionValues = z.input<typeof fields>;

export type QuestionControl = Control<QuestionValues, unknown, QuestionInput>;

export function hasChoices(kind: QuestionKind): boolean {
  return kind === 'SINGLE_CHOICE' || kind === 'MULTIPLE_CHOICE';
}

export function topicsFor(kind: QuestionKind): QuestionTopic[] {
  return kind === 'CONSENT' ? ['DIET', 'FIRST_AID', 'PHOTO'] : ['DIET', 'FIRST_AID'];
}

/** What was typed in a field that is now hidden stays in the form, and is not sent. */
export function questionSchema(editing: Editing): z.ZodMiniType<QuestionInput, QuestionValues> {
  function toInput(typed: z.output<typeof fields>): QuestionInput {
    const { kind } = typed;
    const source = sourcesFor(editing).find(({ id }) => id === typed.conditionQuestionId);
    const offered = source ? conditionOptions(source, editing.question).map(({ value }) => value) : [];
    return {
      ...typed,
      ...(kind === 'SCALE'
        ? { scaleMax: Number(typed.scaleMax) }
        : { scaleMax: null, lowLabel: null, highLabel: null }),
      choices: hasChoices(kind) ? typed.choices : [],
      topic: topicsFor(kind).find((topic) => topic === typed.topic) ?? null,
      conditionQuestionId: source?.id ?? null,
      conditionValues: offered.filter((value) => typed.conditionValues.includes(value)),
    };
  }
  return z.pipe(fields, z.transform(toInput));
}

const BLANK: QuestionValues = {
  kind: 'SHORT_TEXT',
  label: '',
  help: '',
  isRequired: false,
  isSensitive: false,
  topic: '',
  choices: '',
  scaleMax: '5',
  lowLabel: '',
  highLabel: '',
  tierIds: '',
  conditionQuestionId: '',
  conditionValues: '',
};

export function toQuestionValues({ event, question }: Editing): QuestionValues {
  if (!question) return BLANK;
  const { kind, label, isRequired, isSensitive, tierIds } = question;
  const living = tierIds.filter((tierId) => event.tiers.some(({ id }) => id === tierId));
  return {
    kind,
    label,
    isRequired,
    isSensitive,
    help: question.help ?? '',
    topic: question.topic ?? '',
    choices: question.choices.join('\n'),
    scaleMax: String(question.scaleMax ?? BLANK.scaleMax),
    lowLabel: question.lowLabel ?? '',
    highLabel: question.highLabel ?? '',
    // Dropping its last tier, even a deleted one, would put the question to everyone.
    tierIds: (living.length > 0 ? living : tierIds.slice(0, 1)).join('\n'),
    conditionQuestionId: question.conditionQuestionId ?? '',
    conditionValues: question.conditionValues.join('\n'),
  };
}
