import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useSetTeamValuesMutation, type TeamColumnFragment } from '../team-columns/team-columns.generated';
import { idsOf, nameSome, REREADS_TABLE, type BulkProps } from './bulk';

const schema = z.object({ columnId: z.string(), tick: z.string(), text: z.string() });

const TICKS = [
  { value: 'on', label: 'Cocher' },
  { value: 'off', label: 'Décocher' },
];

export function FillDialog({
  teamColumns,
  people,
  onClose,
}: BulkProps & { teamColumns: TeamColumnFragment[] }): ReactNode {
  const [setValues] = useSetTeamValuesMutation(REREADS_TABLE);
  const isRequirement = (columnId: string): boolean =>
    teamColumns.some((column) => column.id === columnId && column.isRequirement);
  const form = useApiForm({
    schema,
    initialValues: { columnId: teamColumns[0]?.id ?? '', tick: 'on', text: '' },
    async onSubmit({ columnId, tick, text }) {
      const change = isRequirement(columnId) ? { isTicked: tick === 'on' } : { text };
      await setValues({ variables: { columnId, ids: idsOf(people), ...change } });
      toast(count(people.length, 'ligne mise à jour', 'lignes mises à jour'));
      onClose();
    },
  });
  const { control } = form;
  const chosen = useWatch({ control, name: 'columnId' });

  return (
    <FormDialog title="Cocher ou remplir" form={form} submitLabel="Appliquer" onClose={onClose}>
      <Text>Pour {nameSome(people)}.</Text>
      <SelectField
        control={control}
        name="columnId"
        label="Colonne"
        options={teamColumns.map(({ id, name }) => ({ value: id, label: name }))}
      />
      {isRequirement(chosen) ? (
        <SelectField control={control} name="tick" label="Action" options={TICKS} />
      ) : (
        <TextField
          control={control}
          name="text"
          label="Texte"
          hint="Il remplace ce qui est noté. Laissez-le vide pour tout effacer."
        />
      )}
    </FormDialog>
  );
}
