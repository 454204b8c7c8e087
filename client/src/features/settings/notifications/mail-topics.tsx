import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import type { MailTopic } from '../../../shared/api/schema.generated';
import { toast } from '../../../shared/feedback/toasts';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { Form } from '../../../shared/forms/form';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';
import { Topic } from '../../../shared/layout/topic';
import { useSetMutedMailTopicsMutation, type MailTopicsFragment } from './mail-topics.generated';

const WORDING: Record<MailTopic, { label: string; hint: string }> = {
  ANNOUNCEMENTS: {
    label: 'Annonces',
    hint: 'Les messages des équipes de vos événements et de la plateforme.',
  },
  SHEETS: { label: 'Fiches de personnage', hint: 'Quand l’une des vôtres est publiée ou mise à jour.' },
  CONVERSATIONS: { label: 'Conversations', hint: 'Quand quelqu’un vous écrit.' },
  CONTACTS: { label: 'Contacts', hint: 'Les demandes reçues ou acceptées.' },
};
const TOPICS = Object.keys(WORDING) as MailTopic[];

const schema = z.record(z.string(), z.boolean());

export function MailTopics({ account }: { account: MailTopicsFragment }): ReactNode {
  const [mute] = useSetMutedMailTopicsMutation();
  const form = useApiForm({
    schema,
    initialValues: Object.fromEntries(
      TOPICS.map((topic) => [topic, !account.mutedMailTopics.includes(topic)]),
    ),
    async onSubmit(isMailed) {
      await mute({ variables: { topics: TOPICS.filter((topic) => !isMailed[topic]) } });
      toast('Préférences enregistrées');
    },
    staysOpen: true,
  });
  useLeaveWarning(form);

  return (
    <Topic
      icon={Mail}
      title="E-mails à recevoir"
      lead="Ce que vous décochez reste lisible dans vos messages. Les e-mails urgents, et ceux qui concernent votre compte ou votre place, sont toujours envoyés."
    >
      <Form form={form} submitLabel="Enregistrer">
        {TOPICS.map((topic) => (
          <CheckboxField key={topic} control={form.control} name={topic} {...WORDING[topic]} />
        ))}
      </Form>
    </Topic>
  );
}
