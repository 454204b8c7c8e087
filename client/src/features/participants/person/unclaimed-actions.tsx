import { Flex, Text } from '@chakra-ui/react';
import { Pencil, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { PersonFields, personSchema } from '../add/person-fields';
import { InviteDialog } from '../bulk/invite-dialog';
import { TOOL } from '../looks';
import { MOVES_OTHERS } from '../moves-others';
import type { ParticipantFragment } from '../participant-row.generated';
import type { ParticipantProfileFragment } from './participant-profile.generated';
import { useUpdateUnclaimedMutation } from './profile-section.generated';

interface Props {
  eventId: string;
  registration: ParticipantFragment;
  user: ParticipantProfileFragment;
}

export function UnclaimedActions(props: Props): ReactNode {
  const { eventId, registration, user } = props;
  return (
    <>
      <Text pt="4" borderTopWidth="1px" textStyle="sm" color="fg.muted">
        Cette inscription a été saisie ou importée par l’équipe, et n’est liée à aucun compte.
        {!user.email && ' Ajoutez une adresse e-mail pour pouvoir inviter cette personne.'}
      </Text>
      <Flex gap="2" wrap="wrap">
        <DialogButton {...TOOL} dialog={(close) => <EditDialog {...props} onClose={close} />}>
          <Pencil />
          Modifier le profil
        </DialogButton>
        {user.email && (
          <DialogButton
            {...TOOL}
            dialog={(close) => <InviteDialog eventId={eventId} people={[registration]} onClose={close} />}
          >
            <Send />
            Inviter
          </DialogButton>
        )}
      </Flex>
    </>
  );
}

function EditDialog({ registration, user, onClose }: Props & { onClose: () => void }): ReactNode {
  const [update] = useUpdateUnclaimedMutation(MOVES_OTHERS);
  const form = useApiForm({
    schema: personSchema,
    initialValues: {
      firstName: user.firstName,
      lastName: user.lastName ?? '',
      email: user.email ?? '',
      phone: user.phone ?? '',
      birthDate: user.birthDate ?? '',
    },
    async onSubmit(input) {
      await update({ variables: { registrationId: registration.id, input } });
      toast('Profil enregistré');
      onClose();
    },
  });
  return (
    <FormDialog title="Modifier le profil" form={form} submitLabel="Sauvegarder" onClose={onClose}>
      <PersonFields control={form.control} />
    </FormDialog>
  );
}
