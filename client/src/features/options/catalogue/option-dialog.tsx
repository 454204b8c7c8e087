import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { TextField } from '../../../shared/forms/text-field';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import {
  useCreateOptionMutation,
  useUpdateOptionMutation,
  type ManagedOptionFragment,
} from './catalogue.generated';
import { optionSchema, summarizeOption, toOptionValues } from './option-values';

interface Props {
  eventId: string;
  /** Absent for a new one. */
  option?: ManagedOptionFragment;
  onClose: () => void;
}

export function OptionDialog({ eventId, option, onClose }: Props): ReactNode {
  const [create] = useCreateOptionMutation();
  const [update] = useUpdateOptionMutation();
  const form = useVersionedForm({
    schema: optionSchema,
    latest: { version: option?.version ?? null, values: toOptionValues(option) },
    summarize: summarizeOption,
    async onSubmit(input, version) {
      if (option) await update({ variables: { id: option.id, version, input } });
      else await create({ variables: { eventId, input } });
      toast(option ? 'Option mise à jour' : 'Option créée');
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog
      title={option ? 'Modifier l’option' : 'Nouvelle option'}
      form={form}
      submitLabel={option ? 'Sauvegarder' : 'Créer l’option'}
      onClose={onClose}
    >
      <TextField control={control} name="name" label="Nom" hint="Repas du samedi, lit en dortoir…" required />
      <TextField control={control} name="description" label="Description" rows={2} />
      <TextField
        control={control}
        name="priceCents"
        label="Prix en euros"
        hint="0 pour une option gratuite. Ceux qui l’ont déjà prise gardent leur prix."
        inputMode="decimal"
        required
      />
      <SimpleGrid columns={{ base: 1, md: 2 }} gap="5">
        <TextField
          control={control}
          name="stock"
          label="Stock"
          hint="Ventes déjà faites comprises. Laissez vide s’il est sans limite."
          inputMode="numeric"
        />
        <TextField
          control={control}
          name="maxPerPerson"
          label="Maximum par personne"
          inputMode="numeric"
          required
        />
      </SimpleGrid>
    </FormDialog>
  );
}
