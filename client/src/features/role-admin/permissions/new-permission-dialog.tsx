import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { optionalText, requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useCreatePermissionMutation } from './permissions.generated';

const schema = z.object({
  name: requiredText,
  description: optionalText,
  resource: optionalText,
  action: requiredText,
  category: optionalText,
});

export function NewPermissionDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [create] = useCreatePermissionMutation(REFRESH_SCREEN);
  const form = useApiForm({
    schema,
    initialValues: { name: '', description: '', resource: '', action: '', category: '' },
    async onSubmit(input) {
      await create({ variables: { input } });
      toast('Permission créée');
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog title="Nouvelle permission" form={form} submitLabel="Créer la permission" onClose={onClose}>
      <p>
        Elle ne protégera rien sur le site&nbsp;: elle sert à vos scripts. Vous choisirez ensuite ses rôles.
      </p>
      <TextField control={control} name="name" label="Nom" required />
      <TextField control={control} name="description" label="Description" rows={2} />
      <TextField
        control={control}
        name="resource"
        label="Ressource"
        hint={'Sans espace ni accent, comme «\u00a0costumes\u00a0».'}
        mends="action"
      />
      <TextField
        control={control}
        name="action"
        label="Action"
        hint={'Comme «\u00a0emprunter\u00a0». Vos scripts liront alors «\u00a0costumes.emprunter\u00a0».'}
        required
      />
      <TextField
        control={control}
        name="category"
        label="Catégorie"
        hint={'«\u00a0Scripts\u00a0» par défaut.'}
      />
    </FormDialog>
  );
}
