import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import type { CampaignCardFragment } from './campaigns.generated';

const schema = z.object({ name: requiredText, description: z.string() });

interface Props {
  /** Absent for a new campaign. */
  campaign?: Pick<CampaignCardFragment, 'name' | 'description'>;
  onSave: (input: z.output<typeof schema>) => Promise<unknown>;
  onClose: () => void;
}

export function CampaignDialog({ campaign, onSave, onClose }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: { name: campaign?.name ?? '', description: campaign?.description ?? '' },
    async onSubmit(input) {
      await onSave(input);
      onClose();
    },
  });
  return (
    <FormDialog
      title={campaign ? 'Modifier la campagne' : 'Nouvelle campagne'}
      submitLabel={campaign ? 'Enregistrer' : 'Créer la campagne'}
      form={form}
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="name"
        label="Nom"
        hint="Les destinataires ne le voient pas."
        required
      />
      <TextField
        control={form.control}
        name="description"
        label="Description"
        hint="Facultative, pour l’équipe seulement."
        rows={3}
      />
    </FormDialog>
  );
}
