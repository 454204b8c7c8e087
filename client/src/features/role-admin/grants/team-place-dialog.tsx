import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { ReasonField } from '../../../shared/admin/reason-field';
import { REFRESH_SCREEN } from '../../../shared/admin/refresh';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { pickedPerson, requiredText } from '../../../shared/forms/schema';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { TEAM_ROLES } from '../../../shared/people/team-roles';
import { EventPicker } from '../../../shared/pickers/event-picker';
import { PersonPicker } from '../../../shared/pickers/person-picker';
import { useGrantEventRoleMutation } from './grants.generated';

const schema = z.object({
  userId: pickedPerson,
  eventId: z.string().check(z.minLength(1, 'Choisissez un événement.')),
  role: z.enum(['ORGANIZER', 'GAME_MASTER']),
  reason: requiredText,
});

export function TeamPlaceDialog({
  userId = '',
  onClose,
}: {
  userId?: string;
  onClose: () => void;
}): ReactNode {
  const [grant] = useGrantEventRoleMutation(REFRESH_SCREEN);
  const form = useApiForm({
    schema,
    initialValues: { userId, eventId: '', role: 'GAME_MASTER', reason: '' },
    async onSubmit(variables) {
      await grant({ variables });
      toast('Place attribuée dans l’équipe');
      onClose();
    },
  });
  const { control } = form;
  const role = useController({ control, name: 'role' });
  const person = useController({ control, name: 'userId' });
  // Neither the cards nor a person given in advance have a place for the server's message.
  const refusal = role.fieldState.error ?? (userId ? person.fieldState.error : undefined);

  return (
    <FormDialog title="Ajouter à une équipe" form={form} submitLabel="Ajouter" onClose={onClose}>
      {!userId && (
        <PersonPicker
          control={control}
          name="userId"
          label="Personne"
          filter={{ status: 'ACTIVE' }}
          required
        />
      )}
      <EventPicker control={control} name="eventId" label="Événement" required />
      <RadioCards label="Rôle" options={TEAM_ROLES} value={role.field.value} onChange={role.field.onChange} />
      <ReasonField
        control={control}
        name="reason"
        hint="La personne et le propriétaire de l’événement le liront."
      />
      {refusal?.message && <Notice status="error" title={refusal.message} />}
    </FormDialog>
  );
}
