import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { toLines } from '../../../../shared/forms/lines';
import { SelectField } from '../../../../shared/forms/select-field';
import { ChoiceBoxes } from '../../fields/choice-boxes';
import { FieldGroup, type GroupWording } from '../../fields/field-group';
import { conditionOptions, sourcesFor, type Editing } from './conditions';
import { toQuestionValues, type QuestionControl } from './question-values';

/** Who is asked: by tier, and by an earlier answer. Each shows only where there is something to choose. */
export function AudienceFields({
  control,
  editing,
}: {
  control: QuestionControl;
  editing: Editing;
}): ReactNode {
  const { tiers } = editing.event;
  const savedTierIds = toLines(toQuestionValues(editing).tierIds);
  const tierOptions = [
    ...tiers.map(({ id, name }) => ({ value: id, label: name })),
    ...savedTierIds
      .filter((tierId) => !tiers.some(({ id }) => id === tierId))
      .map((value) => ({ value, label: 'Tarif supprimé' })),
  ];
  const sources = sourcesFor(editing);
  const sourceId = useWatch({ control, name: 'conditionQuestionId' });
  const source = sources.find(({ id }) => id === sourceId);
  return (
    <>
      {(tiers.length > 1 || savedTierIds.length > 0) && (
        <TickList
          control={control}
          name="tierIds"
          label="Réserver à certains tarifs"
          hint="Ne cochez rien pour la poser à tout le monde."
          options={tierOptions}
        />
      )}
      {sources.length > 0 && (
        <SelectField
          control={control}
          name="conditionQuestionId"
          label="Condition"
          hint="Pour ne la poser que selon la réponse à une question précédente."
          options={[
            { value: '', label: 'Aucune' },
            ...sources.map(({ id, label }) => ({ value: id, label })),
          ]}
        />
      )}
      {source && (
        <TickList
          control={control}
          name="conditionValues"
          label="La poser si l’on a répondu"
          options={conditionOptions(source, editing.question)}
          required
        />
      )}
    </>
  );
}

interface TickListProps extends GroupWording {
  control: QuestionControl;
  name: 'tierIds' | 'conditionValues';
  options: { value: string; label: string }[];
}

function TickList({ control, name, options, ...wording }: TickListProps): ReactNode {
  const { field, fieldState } = useController({ control, name });
  return (
    <FieldGroup {...wording} error={fieldState.error?.message}>
      <ChoiceBoxes type="checkbox" options={options} field={field} />
    </FieldGroup>
  );
}
