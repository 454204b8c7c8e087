import { z } from 'zod';
import { invalidFields } from '../../../kernel/errors.js';
import {
  integerBetween,
  optionalLine,
  optionalText,
  parseInput,
  requiredLine,
} from '../../../kernel/validation.js';
import { NO, type Question, type QuestionInput, YES } from './question.entity.js';

export type QuestionFields = Omit<Question, 'id' | 'eventId' | 'position' | 'isRetired' | 'version'>;

const wordingFields = z.object({
  label: requiredLine('La question'),
  help: optionalText('L’explication', 5_000).default(null),
});

const CHOICE_COUNT = 'Proposez de 2 à 50 choix.';
const choiceFields = z.object({
  choices: z
    .array(requiredLine('Un choix'), CHOICE_COUNT)
    .min(2, CHOICE_COUNT)
    .max(50, CHOICE_COUNT)
    .refine((choices) => new Set(choices).size === choices.length, 'Deux choix sont identiques.'),
});

const scaleFields = z.object({
  scaleMax: integerBetween('Le haut de l’échelle', 2, 10),
  lowLabel: optionalLine('Le libellé du bas').default(null),
  highLabel: optionalLine('Le libellé du haut').default(null),
});

/** The answers that a condition can look for. */
export function valuesOf({ kind, choices }: Pick<Question, 'kind' | 'choices'>): string[] {
  return kind === 'CONSENT' ? [YES, NO] : choices;
}

function readCondition(input: QuestionInput, earlier: Question[]): { source?: Question; values: string[] } {
  if (input.conditionQuestionId == null) return { values: [] };
  const source = earlier.find(({ id }) => id === input.conditionQuestionId);
  if (!source || valuesOf(source).length === 0)
    throw invalidFields({
      conditionQuestionId: 'Une condition porte sur un choix ou un consentement placé plus haut.',
    });
  const values = [...new Set(input.conditionValues)];
  if (values.length === 0 || values.some((value) => !valuesOf(source).includes(value)))
    throw invalidFields({
      conditionValues: 'Choisissez, parmi ses réponses, celles qui affichent cette question.',
    });
  return { source, values };
}

/** Drops what its kind does not use. `earlier` are the questions asked before it. */
export function readQuestion(
  input: QuestionInput,
  earlier: Question[],
  knownTierIds: string[],
): QuestionFields {
  const { kind, topic = null, tierIds = [] } = input;
  const wording = parseInput(wordingFields, input);
  if (topic === 'PHOTO' && kind !== 'CONSENT')
    throw invalidFields({ topic: 'Seul un consentement peut alimenter la liste des refus de photo.' });
  if (tierIds.some((id) => !knownTierIds.includes(id)))
    throw invalidFields({ tierIds: 'Un de ces tarifs n’existe pas dans cet événement.' });
  const { source, values } = readCondition(input, earlier);
  // That a question was asked betrays the answer that its condition reads.
  const isSensitive =
    Boolean(input.isSensitive) || topic === 'DIET' || topic === 'FIRST_AID' || Boolean(source?.isSensitive);
  if (topic === 'PHOTO' && isSensitive)
    throw invalidFields({
      isSensitive: 'Un refus de photo doit rester connu après le jeu : il ne peut pas être sensible.',
    });
  return {
    ...wording,
    ...(kind.endsWith('_CHOICE') ? parseInput(choiceFields, input) : { choices: [] }),
    ...(kind === 'SCALE'
      ? parseInput(scaleFields, input)
      : { scaleMax: null, lowLabel: null, highLabel: null }),
    kind,
    topic,
    isRequired: input.isRequired ?? false,
    isSensitive,
    tierIds: [...new Set(tierIds)],
    conditionQuestionId: source?.id ?? null,
    conditionValues: values,
  };
}
