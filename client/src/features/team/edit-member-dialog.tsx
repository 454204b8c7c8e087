import type { ReactNode } from 'react';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { useApiForm } from '../../shared/forms/use-api-form';
import { MemberFields } from './member-fields';
import { memberSchema, toMemberInput, toMemberValues } from './member-values';
import { useUpdateTeamMemberMutation, type MemberFragment } from './team.generated';

export function EditMemberDialog({
  member,
  onClose,
}: {
  member: MemberFragment;
  onClose: () => void;
}): ReactNode {
  const [update] = useUpdateTeamMemberMutation();
  const form = useApiForm({
    schema: memberSchema,
    initialValues: toMemberValues(member),
    async onSubmit(values) {
      await update({ variables: { id: member.id, input: toMemberInput(values) } });
      toast('Membre mis à jour');
      onClose();
    },
  });
  return (
    <FormDialog title={member.user.displayName} form={form} submitLabel="Sauvegarder" onClose={onClose}>
      <MemberFields control={form.control} />
    </FormDialog>
  );
}
