import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';

const schema = z.object({ themes: requiredText });

interface Props {
  onAdd: (theme: string) => Promise<unknown>;
  onClose: () => void;
}

export function AddThemeDialog({ onAdd, onClose }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: { themes: '' },
    async onSubmit({ themes }) {
      await onAdd(themes);
      onClose();
    },
  });

  return (
    <FormDialog title="Proposer un autre thème" form={form} submitLabel="Proposer" onClose={onClose}>
      <TextField
        control={form.control}
        name="themes"
        label="Thème"
        required
        hint="Un mot général en dévoile moins&nbsp;: «&nbsp;guerre&nbsp;» couvre «&nbsp;blessure de guerre&nbsp;»."
      />
    </FormDialog>
  );
}
