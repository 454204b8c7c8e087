import { toLines } from '../../../../shared/forms/lines';
import type { Summary } from '../../../../shared/forms/use-versioned-form';
import { describeAudience, KINDS, quoteAny, TOPICS } from '../wording';
import type { Editing } from './conditions';
import type { QuestionValues } from './question-values';

export function summarizeQuestion(values: QuestionValues, event: Editing['event']): Summary<QuestionValues> {
  const source = event.questions?.find(({ id }) => id === values.conditionQuestionId);
  return {
    kind: { label: 'Type de réponse', text: KINDS[values.kind] },
    label: { label: 'Question', text: values.label },
    help: { label: 'Précisions', text: values.help },
    isRequired: { label: 'Obligatoire', text: values.isRequired ? 'Oui' : 'Non' },
    isSensitive: { label: 'Sensible', text: values.isSensitive ? 'Oui' : 'Non' },
    topic: { label: 'Liste', text: values.topic && TOPICS[values.topic] },
    choices: { label: 'Choix', text: values.choices },
    scaleMax: { label: 'Échelle', text: `De 1 à ${values.scaleMax}` },
    lowLabel: { label: 'Sens du minimum', text: values.lowLabel },
    highLabel: { label: 'Sens du maximum', text: values.highLabel },
    tierIds: { label: 'Tarifs', text: describeAudience(toLines(values.tierIds), event.tiers) },
    conditionQuestionId: { label: 'Condition', text: source?.label ?? '' },
    conditionValues: { label: 'Réponses attendues', text: quoteAny(toLines(values.conditionValues)) },
  };
}
