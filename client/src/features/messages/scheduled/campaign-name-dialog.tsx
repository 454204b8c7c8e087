import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';

const schema = z.object({ name: requiredText });

interface Props {
  /** Absent for a new campaign. */
  name?: string;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function CampaignNameDialog({ name = '', onSave, onClose }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: { name },
    async onSubmit(input) {
      await onSave(input.name);
      onClose();
    },
  });
  return (
    <FormDialog
      title={name ? 'Renommer la campagne' : 'Nouvelle campagne'}
      submitLabel={name ? 'Enregistrer' : 'Créer la campagne'}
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
    </FormDialog>
  );
}
