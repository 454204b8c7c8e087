import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { requiredText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { MemberFields } from './member-fields';
import { memberSchema, toMemberInput, toMemberValues } from './member-values';
import { useInviteTeamMemberMutation } from './team-invitations.generated';

const schema = z.extend(memberSchema, { email: requiredText });

export function InviteDialog({ eventId, onClose }: { eventId: string; onClose: () => void }): ReactNode {
  const [invite] = useInviteTeamMemberMutation();
  const form = useApiForm({
    schema,
    initialValues: toMemberValues({ role: 'GAME_MASTER', areas: null }),
    async onSubmit(values) {
      await invite({ variables: { eventId, email: values.email, input: toMemberInput(values) } });
      toast('Invitation envoyée');
      onClose();
    },
  });
  return (
    <FormDialog title="Inviter un membre" form={form} submitLabel="Envoyer l’invitation" onClose={onClose}>
      <TextField
        control={form.control}
        name="email"
        type="email"
        label="Adresse e-mail"
        hint="Cette personne aura 30&nbsp;jours pour accepter, et pourra créer son compte à cette occasion."
        required
      />
      <MemberFields control={form.control} />
    </FormDialog>
  );
}
