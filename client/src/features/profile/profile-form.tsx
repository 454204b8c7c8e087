import type { ReactNode } from 'react';
import { toast } from '../../shared/feedback/toasts';
import { Form } from '../../shared/forms/form';
import { useLeaveWarning } from '../../shared/forms/use-leave-warning';
import { useVersionedForm } from '../../shared/forms/use-versioned-form';
import { ConsentFields } from './consent-fields';
import { IdentityFields } from './identity-fields';
import { OrganizerFields } from './organizer-fields';
import { useUpdateProfileMutation, type ProfileFormFragment } from './profile-form.generated';
import { profileSchema, toProfileRow } from './profile-values';
import { summarizeProfile } from './profile-wording';

export function ProfileForm({ user }: { user: ProfileFormFragment }): ReactNode {
  const [updateProfile] = useUpdateProfileMutation();
  const form = useVersionedForm({
    schema: profileSchema,
    latest: toProfileRow(user),
    summarize: summarizeProfile,
    async onSubmit(input, version) {
      const { data } = await updateProfile({ variables: { input: { ...input, version } } });
      toast('Profil enregistré');
      return data && toProfileRow(data.updateProfile);
    },
  });
  useLeaveWarning(form);

  return (
    <Form form={form} submitLabel="Enregistrer mon profil" busyLabel="Enregistrement…" isLong>
      <IdentityFields control={form.control} />
      <OrganizerFields control={form.control} />
      <ConsentFields control={form.control} user={user} />
    </Form>
  );
}
