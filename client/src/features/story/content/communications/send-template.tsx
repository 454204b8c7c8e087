import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RecipientType } from '../../../../shared/api/schema.generated';
import { ConfirmButton } from '../../../../shared/dialogs/confirm-button';
import { toast } from '../../../../shared/feedback/toasts';
import { count, quote } from '../../../../shared/format/text';
import { refetching } from '../refetching';
import {
  SentMessagesDocument,
  useSendTemplateMutation,
  type TemplateFormFragment,
} from './communications.generated';
import { toAudiences } from './wording';

export function SendTemplate({
  eventId,
  template,
}: {
  eventId: string;
  template: TemplateFormFragment;
}): ReactNode {
  const { title: subject, content, audiences } = template;
  const [sendMessage] = useSendTemplateMutation(refetching(SentMessagesDocument, eventId));
  // Each audience is a message of its own: trying again after a refusal must not repeat the first.
  const [served, setServed] = useState<RecipientType[]>([]);
  const waiting = audiences.filter((audience) => !served.includes(audience));

  async function send(): Promise<void> {
    let total = 0;
    for (const recipientType of waiting) {
      const { data } = await sendMessage({
        variables: { input: { eventId, recipientType, subject, content } },
      });
      total += data?.sendCommunication.recipientCount ?? 0;
      setServed((earlier) => [...earlier, recipientType]);
    }
    setServed([]);
    toast(`Message envoyé à ${count(total, 'destinataire')}`);
  }

  return (
    <ConfirmButton
      variant="subtle"
      alignSelf="start"
      aria-label={`Envoyer ${subject}`}
      question={`Envoyer ${quote(subject)}\u00a0?`}
      consequence={`Ce message part tout de suite ${toAudiences(waiting)}. Un envoi ne s’annule pas.`}
      warning={served.length > 0 ? `Il a déjà été envoyé ${toAudiences(served)}.` : undefined}
      confirmLabel="Envoyer"
      onConfirm={send}
    >
      <Send />
      Envoyer
    </ConfirmButton>
  );
}
