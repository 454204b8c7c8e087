import { SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ReasonField } from '../../../shared/admin/reason-field';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { pickChanges } from '../../../shared/forms/merge-edits';
import { TextField } from '../../../shared/forms/text-field';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import { editSchema, LABELS, profileSchema, summarize, toValues } from './edit-values';
import { useEditUserMutation, type UserProfileFragment } from './profile.generated';

export function EditDialog({
  person,
  onClose,
}: {
  person: UserProfileFragment;
  onClose: () => void;
}): ReactNode {
  const [edit] = useEditUserMutation(REFRESH_SCREEN);
  const saved = toValues(person);
  const form = useVersionedForm({
    schema: editSchema,
    latest: { version: person.version, values: saved },
    summarize,
    async onSubmit({ reason, ...input }, version) {
      const changes = pickChanges(profileSchema.parse(saved), input);
      // The person would be told of an edit that changed nothing.
      const hasChanges = Object.keys(changes).length > 0;
      if (hasChanges) await edit({ variables: { id: person.id, reason, input: { ...changes, version } } });
      toast(hasChanges ? 'Profil modifié' : 'Aucune modification à enregistrer');
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog title="Modifier le profil" form={form} submitLabel="Sauvegarder" onClose={onClose}>
      {person.kind === 'CLAIMED' && (
        <Text>L’adresse e-mail ouvre le compte&nbsp;: seule la personne peut la changer.</Text>
      )}
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="5">
        <TextField control={control} name="firstName" label={LABELS.firstName} required />
        <TextField control={control} name="lastName" label={LABELS.lastName} required />
        <TextField control={control} name="username" label={LABELS.username} />
        <TextField control={control} name="phone" label={LABELS.phone} type="tel" />
        <TextField control={control} name="birthDate" label={LABELS.birthDate} type="date" />
      </SimpleGrid>
      <TextField control={control} name="address" label={LABELS.address} rows={2} />
      <TextField control={control} name="bio" label={LABELS.bio} rows={2} />
      <ReasonField control={control} name="reason" />
    </FormDialog>
  );
}
