import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { ReasonField } from '../../shared/admin/reason-field';
import { REFRESH_SCREEN } from '../../shared/admin/refresh';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { quote } from '../../shared/format/text';
import { CheckboxField } from '../../shared/forms/checkbox-field';
import { pickedPerson, requiredText } from '../../shared/forms/schema';
import { useApiForm } from '../../shared/forms/use-api-form';
import { PersonPicker } from '../../shared/pickers/person-picker';
import { useReassignEventMutation, type ModeratedEventCardFragment } from './moderation.generated';

const schema = z.object({
  ownerId: pickedPerson,
  keepsFormerOwner: z.boolean(),
  reason: requiredText,
});

export function TransferDialog({
  event,
  onClose,
}: {
  event: ModeratedEventCardFragment;
  onClose: () => void;
}): ReactNode {
  const [reassign] = useReassignEventMutation(REFRESH_SCREEN);
  const form = useApiForm({
    schema,
    initialValues: { ownerId: '', keepsFormerOwner: true, reason: '' },
    async onSubmit(input) {
      await reassign({ variables: { id: event.id, ...input } });
      toast('Événement transféré');
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog
      title="Transférer cet événement"
      form={form}
      submitLabel="Transférer l’événement"
      dismissLabel="Revenir"
      onClose={onClose}
    >
      <Text>
        <strong>{quote(event.title)}</strong> appartient à {event.owner.displayName}. Le nouveau propriétaire
        y aura tous les droits, y compris sur les secrets et les paiements.
      </Text>
      <PersonPicker
        control={control}
        name="ownerId"
        label="Nouveau propriétaire"
        filter={{ status: 'ACTIVE' }}
        exceptId={event.owner.id}
        required
      />
      <CheckboxField
        control={control}
        name="keepsFormerOwner"
        label={`Garder ${event.owner.displayName} dans l’équipe`}
        hint="Avec le rôle d’organisateur."
      />
      <ReasonField control={control} name="reason" hint="L’ancien propriétaire le lira." />
    </FormDialog>
  );
}
