import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { count } from '../../../../shared/format/text';
import { CheckboxField } from '../../../../shared/forms/checkbox-field';
import { SelectField } from '../../../../shared/forms/select-field';
import { SensitiveMark } from '../../fields/sensitive-mark';
import type { QuestionnaireFragment } from '../builder.generated';
import { TOPICS } from '../wording';
import { topicsFor, type QuestionControl } from './question-values';

/** Where the answers go, and who reads them. */
export function PrivacyFields({
  control,
  event,
}: {
  control: QuestionControl;
  event: QuestionnaireFragment;
}): ReactNode {
  const [kind, topic, sourceId] = useWatch({ control, name: ['kind', 'topic', 'conditionQuestionId'] });
  const error = useFormState({ control, name: 'isSensitive' }).errors.isSensitive?.message;
  const isAboutHealth = topic === 'DIET' || topic === 'FIRST_AID';
  const followsSensitive = event.questions?.some(({ id, isSensitive }) => id === sourceId && isSensitive);
  const meaning = `Seuls les organisateurs chargés de la santé lisent les réponses, effacées ${count(event.sensitiveRetentionDays, 'jour')} après l’événement.`;
  return (
    <>
      <SelectField
        control={control}
        name="topic"
        label="Liste à exporter"
        hint={
          topic === 'PHOTO' && kind === 'CONSENT'
            ? '«\u00a0Oui\u00a0» doit signifier qu’on accepte les photos. Pour cet événement, la réponse remplace celle du profil.'
            : undefined
        }
        options={[
          { value: '', label: 'Aucune' },
          ...topicsFor(kind).map((value) => ({ value, label: TOPICS[value] })),
        ]}
      />
      {isAboutHealth || followsSensitive ? (
        <Text textStyle="sm" color={error ? 'fg.error' : 'fg.muted'}>
          <SensitiveMark /> Elle l’est d’office, comme{' '}
          {isAboutHealth ? 'toute cette liste' : 'la question dont elle dépend'}. {error ?? meaning}
        </Text>
      ) : (
        <CheckboxField control={control} name="isSensitive" label="Question sensible" hint={meaning} />
      )}
    </>
  );
}
