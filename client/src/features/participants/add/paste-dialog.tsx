import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import type { AddValues } from './add-values';
import { readPeople } from './read-people';

const schema = z.object({
  list: z.string().check(z.refine((text) => readPeople(text).length > 0, 'Écrivez au moins un nom.')),
});

interface Props {
  onRead: (people: AddValues['people']) => void;
  onClose: () => void;
}

export function PasteDialog({ onRead, onClose }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: { list: '' },
    onSubmit: ({ list }) => Promise.resolve(readPeople(list)).then(onRead),
  });
  return (
    <FormDialog title="Ajouter une liste" form={form} submitLabel="Continuer" onClose={onClose}>
      <TextField
        control={form.control}
        name="list"
        label="Une personne par ligne"
        hint="Par exemple&nbsp;: Camille Morel camille@example.org. Vous pouvez aussi coller les destinataires d’un e-mail, ou les lignes d’un tableau."
        rows={8}
        required
      />
    </FormDialog>
  );
}
