import { Text } from '@chakra-ui/react';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { REFRESH_SCREEN } from '../../shared/admin/refresh';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { CheckboxField } from '../../shared/forms/checkbox-field';
import { requiredText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { useMay } from '../../shared/session/use-viewer';
import { useInviteUserMutation } from './users.generated';

const schema = z.object({
  firstName: requiredText,
  lastName: requiredText,
  email: requiredText,
  isOrganizer: z.boolean(),
});

function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const may = useMay();
  const [invite] = useInviteUserMutation(REFRESH_SCREEN);
  const form = useApiForm({
    schema,
    initialValues: { firstName: '', lastName: '', email: '', isOrganizer: false },
    async onSubmit(input) {
      await invite({ variables: { input } });
      toast('Invitation envoyée');
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog
      title="Inviter un utilisateur"
      form={form}
      submitLabel="Envoyer l’invitation"
      onClose={onClose}
    >
      <Text>
        La personne reçoit un lien, valable 7&nbsp;jours, pour choisir son mot de passe. D’ici là, son compte
        est en attente.
      </Text>
      <TextField control={control} name="firstName" label="Prénom" required />
      <TextField control={control} name="lastName" label="Nom" required />
      <TextField control={control} name="email" label="Adresse e-mail" type="email" required />
      {may('roles.manage') && (
        <CheckboxField
          control={control}
          name="isOrganizer"
          label="Lui donner le rôle d’organisateur"
          hint="Il permet de créer des événements."
        />
      )}
    </FormDialog>
  );
}

export function InviteUserButton(): ReactNode {
  const may = useMay();
  if (!may('users.manage') || !may('users.read')) return null;
  return (
    <DialogButton dialog={(close) => <InviteDialog onClose={close} />}>
      <UserPlus />
      Inviter un utilisateur
    </DialogButton>
  );
}
