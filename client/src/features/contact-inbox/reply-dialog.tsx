import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../shared/dialogs/form-dialog';
import { toast } from '../../shared/feedback/toasts';
import { requiredText } from '../../shared/forms/schema';
import { TextField } from '../../shared/forms/text-field';
import { useApiForm } from '../../shared/forms/use-api-form';
import { Prose } from '../../shared/layout/prose';
import {
  ContactInboxDocument,
  useReplyToContactMessageMutation,
  type ContactMessageCardFragment,
} from './contact-inbox.generated';

const schema = z.object({ content: requiredText });

interface Props {
  message: ContactMessageCardFragment;
  onClose: () => void;
}

export function ReplyDialog({ message: { id, email, message }, onClose }: Props): ReactNode {
  const [reply] = useReplyToContactMessageMutation({ refetchQueries: [ContactInboxDocument] });
  const form = useApiForm({
    schema,
    initialValues: { content: '' },
    async onSubmit({ content }) {
      await reply({ variables: { id, content } });
      toast('Réponse envoyée');
      onClose();
    },
  });
  return (
    <FormDialog title="Répondre au message" form={form} submitLabel="Envoyer la réponse" onClose={onClose}>
      <Prose text={message} p="3" bg="bg.muted" rounded="l2" textStyle="sm" />
      <TextField
        control={form.control}
        name="content"
        label="Votre réponse"
        hint={`Elle part à ${email}. L’e-mail commence par «\u00a0Bonjour,\u00a0» et ne cite pas le message.`}
        rows={6}
        required
      />
    </FormDialog>
  );
}
