import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { CheckboxField } from '../../../../shared/forms/checkbox-field';
import { SelectField } from '../../../../shared/forms/select-field';
import { TextField } from '../../../../shared/forms/text-field';
import { KINDS } from '../wording';
import { hasChoices, type QuestionControl } from './question-values';

const KIND_OPTIONS = Object.entries(KINDS).map(([value, label]) => ({ value, label }));
const SCALES = Array.from({ length: 9 }, (_, index) => ({
  value: String(index + 2),
  label: `De 1 à ${index + 2}`,
}));

/** `isLocked` once there are answers: another kind or scale would change their meaning. */
export function KindFields({
  control,
  isLocked,
}: {
  control: QuestionControl;
  isLocked: boolean;
}): ReactNode {
  const kind = useWatch({ control, name: 'kind' });
  return (
    <>
      <SelectField
        control={control}
        name="kind"
        label="Type de réponse"
        options={KIND_OPTIONS}
        disabled={isLocked}
      />
      {hasChoices(kind) && (
        <TextField
          control={control}
          name="choices"
          label="Choix"
          hint="Un par ligne, deux au moins."
          rows={3}
          required
        />
      )}
      {kind === 'SCALE' && (
        <SimpleGrid columns={{ base: 1, md: 3 }} gap="5">
          <SelectField
            control={control}
            name="scaleMax"
            label="Échelle"
            options={SCALES}
            disabled={isLocked}
          />
          <TextField
            control={control}
            name="lowLabel"
            label="Sens du minimum"
            hint="«&nbsp;Pas du tout&nbsp;»"
          />
          <TextField
            control={control}
            name="highLabel"
            label="Sens du maximum"
            hint="«&nbsp;Énormément&nbsp;»"
          />
        </SimpleGrid>
      )}
      <CheckboxField
        control={control}
        name="isRequired"
        label="Réponse obligatoire"
        hint={kind === 'CONSENT' ? 'Il faut alors accepter. Sinon, chacun répond oui ou non.' : undefined}
      />
    </>
  );
}
