import { Dialog } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { NewPasswordField, PasswordField } from '../../../shared/forms/credential-fields';
import { password } from '../../../shared/forms/schema';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useChangePasswordMutation } from './sign-in-details.generated';

const schema = z.object({ password, newPassword: password });

export function ChangePasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [changePassword] = useChangePasswordMutation();
  const form = useApiForm({
    schema,
    initialValues: { password: '', newPassword: '' },
    async onSubmit(variables) {
      await changePassword({ variables });
      toast('Mot de passe modifié');
      onClose();
    },
  });
  return (
    <FormDialog title="Changer de mot de passe" form={form} submitLabel="Enregistrer" onClose={onClose}>
      <Dialog.Description>
        Vos autres appareils seront déconnectés, et vos jetons d’API révoqués.
      </Dialog.Description>
      <PasswordField control={form.control} name="password" label="Mot de passe actuel" />
      <NewPasswordField control={form.control} name="newPassword" />
    </FormDialog>
  );
}
