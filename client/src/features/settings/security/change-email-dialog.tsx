import { Dialog } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { EmailField, PasswordField } from '../../../shared/forms/credential-fields';
import { password, requiredText } from '../../../shared/forms/schema';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useRequestEmailChangeMutation } from './sign-in-details.generated';

const schema = z.object({ newEmail: requiredText, password });

export function ChangeEmailDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [requestChange] = useRequestEmailChangeMutation({ onCompleted: onClose });
  const form = useApiForm({
    schema,
    initialValues: { newEmail: '', password: '' },
    onSubmit: (variables) => requestChange({ variables }),
  });
  return (
    <FormDialog title="Changer d’adresse e-mail" form={form} submitLabel="Envoyer le lien" onClose={onClose}>
      <Dialog.Description>
        La nouvelle adresse recevra un lien de confirmation, et l’ancienne sera prévenue.
      </Dialog.Description>
      <EmailField control={form.control} name="newEmail" label="Nouvelle adresse e-mail" />
      <PasswordField control={form.control} name="password" />
    </FormDialog>
  );
}
