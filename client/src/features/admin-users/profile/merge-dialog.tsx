import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import { ReasonField } from '../../../shared/admin/reason-field';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { pickedPerson, requiredText } from '../../../shared/forms/schema';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { PersonPicker } from '../../../shared/pickers/person-picker';
import { forgetUser } from './forget-user';
import { useMergeUnclaimedUserMutation, type UserProfileFragment } from './profile.generated';

const schema = z.object({
  intoId: pickedPerson,
  reason: requiredText,
});

export function MergeDialog({
  person,
  onClose,
}: {
  person: UserProfileFragment;
  onClose: () => void;
}): ReactNode {
  const navigate = useNavigate();
  const [merge, { client }] = useMergeUnclaimedUserMutation();
  const form = useApiForm({
    schema,
    initialValues: { intoId: '', reason: '' },
    async onSubmit(input) {
      await merge({ variables: { id: person.id, ...input } });
      toast('Fiche fusionnée');
      await navigate(`/admin/users/${input.intoId}`, { replace: true });
      forgetUser(client.cache, person.id);
    },
  });
  return (
    <FormDialog title="Fusionner cette fiche" form={form} submitLabel="Fusionner" onClose={onClose}>
      <Text>
        L’inscription et les messages de <strong>{person.user.displayName}</strong> passent au compte ou à
        l’enfant choisi, dont l’équipe de l’événement verra le profil. La fiche est ensuite effacée, sans
        retour possible.
      </Text>
      <PersonPicker
        control={form.control}
        name="intoId"
        label="Compte ou enfant"
        exceptId={person.id}
        required
      />
      <ReasonField control={form.control} name="reason" />
    </FormDialog>
  );
}
