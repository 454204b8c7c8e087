import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { toast } from '../../shared/feedback/toasts';
import { count } from '../../shared/format/text';
import { CheckboxField } from '../../shared/forms/checkbox-field';
import { Form } from '../../shared/forms/form';
import { requiredText } from '../../shared/forms/schema';
import { SelectField } from '../../shared/forms/select-field';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../shared/forms/use-leave-warning';
import { Panel } from '../../shared/layout/panel';
import { useSendMessageMutation } from './quick-send-form.generated';
import { RECIPIENT_LABELS } from './recipients';

const AUDIENCES = ['PARTICIPANTS', 'ORGANIZERS'] as const;
const AUDIENCE_OPTIONS = AUDIENCES.map((value) => ({ value, label: RECIPIENT_LABELS[value] }));

const schema = z.object({
  recipientType: z.enum(AUDIENCES),
  subject: requiredText,
  content: requiredText,
  isUrgent: z.boolean(),
});

const BLANK: z.input<typeof schema> = {
  recipientType: 'PARTICIPANTS',
  subject: '',
  content: '',
  isUrgent: false,
};

export function QuickSendForm({ eventId }: { eventId: string }): ReactNode {
  const [sendMessage] = useSendMessageMutation({
    onCompleted: ({ sendCommunication }) =>
      toast(`Message envoyé à ${count(sendCommunication.recipientCount, 'destinataire')}`),
  });
  const form = useApiForm({
    schema,
    initialValues: BLANK,
    async onSubmit(input) {
      await sendMessage({ variables: { input: { ...input, eventId } } });
      form.reset();
    },
  });
  useLeaveWarning(form);

  return (
    <Panel>
      <Form form={form} submitLabel="Envoyer" busyLabel="Envoi…">
        <SelectField
          control={form.control}
          name="recipientType"
          label="Destinataires"
          hint="Les participants sont les personnes dont l’inscription est confirmée."
          options={AUDIENCE_OPTIONS}
        />
        <TextField control={form.control} name="subject" label="Sujet" required />
        <TextField control={form.control} name="content" label="Message" rows={4} required />
        <CheckboxField control={form.control} name="isUrgent" label="Marquer comme urgent" />
      </Form>
    </Panel>
  );
}
