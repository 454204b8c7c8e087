import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { toast } from '../../shared/feedback/toasts';
import { count, quote } from '../../shared/format/text';
import { Form } from '../../shared/forms/form';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../shared/forms/use-leave-warning';
import { useInviteGuestsMutation } from './guests.generated';
import { readAddresses } from './read-addresses';

const BLANK = { emails: '' };

const schema = z.object({
  emails: z.pipe(
    z.string(),
    z.transform((input, { issues }) => {
      const { addresses, unreadable } = readAddresses(input);
      const refuse = (message: string): unknown => issues.push({ code: 'custom', input, message });
      if (unreadable[0]) refuse(`${quote(unreadable[0])} n’est pas une adresse e-mail.`);
      else if (addresses.length === 0) refuse('Saisissez au moins une adresse.');
      return addresses;
    }),
  ),
});

export function InviteGuestsForm({ eventId }: { eventId: string }): ReactNode {
  const [invite] = useInviteGuestsMutation();
  const form = useApiForm({
    schema,
    initialValues: BLANK,
    async onSubmit({ emails }) {
      await invite({ variables: { eventId, emails } });
      toast(emails.length > 1 ? 'Invitations envoyées' : 'Invitation envoyée');
      form.reset(BLANK);
    },
  });
  useLeaveWarning(form);
  const found = readAddresses(useWatch({ control: form.control, name: 'emails' })).addresses.length;
  return (
    <Form form={form} submitLabel={found > 0 ? `Inviter ${count(found, 'personne')}` : 'Inviter'}>
      <TextField
        control={form.control}
        name="emails"
        label="Adresses e-mail"
        hint="Séparées par des virgules, des points-virgules, des espaces ou des retours à la ligne."
        rows={3}
        required
      />
    </Form>
  );
}
