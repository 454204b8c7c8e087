import { Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { randomId } from '../../../shared/api/random-id';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { Form } from '../../../shared/forms/form';
import { requiredText } from '../../../shared/forms/schema';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useDialogDraft } from '../../../shared/forms/use-dialog-draft';
import { useKeptDraft } from '../../../shared/forms/use-kept-draft';
import { Panel } from '../../../shared/layout/panel';
import { addressedEvents } from './addressed-events';
import { AudienceSummary } from './audience-summary';
import { useSendComposedMessageMutation } from './compose.generated';
import { EventChoice } from './event-choice';
import type { Audience } from './message-input';
import { useAudienceCount } from './use-audience-count';
import { useRefreshMessages } from './use-refresh-messages';
import { AUDIENCES, optionsOf } from './wording';

const TYPES = ['ALL_USERS', 'PARTICIPANTS', 'ORGANIZERS'] as const;

const schema = z.object({
  id: z.string(),
  recipientType: z.enum(TYPES),
  eventId: z.string(),
  subject: requiredText,
  content: requiredText,
  isUrgent: z.boolean(),
});

type Values = z.input<typeof schema>;

function audienceOf({ recipientType, eventId, isUrgent }: Values): Audience {
  return { recipientType, isUrgent, eventId: recipientType === 'ALL_USERS' ? null : eventId || null };
}

function QuickForm({ eventId, onSent }: { eventId: string | null; onSent: () => void }): ReactNode {
  const [send] = useSendComposedMessageMutation();
  const refresh = useRefreshMessages();
  const [blank] = useState((): Values => ({
    id: randomId(),
    recipientType: eventId ? 'PARTICIPANTS' : 'ALL_USERS',
    eventId: eventId ?? '',
    subject: '',
    content: '',
    isUrgent: false,
  }));
  const draft = useDialogDraft(`quick-message:${eventId}`, { version: null, values: blank }, onSent);
  const form = useApiForm({
    schema,
    initialValues: blank,
    async onSubmit(typed) {
      const input = { ...typed, ...audienceOf(typed), isUndoable: true };
      await send({ variables: { input } });
      if (!eventId && input.eventId)
        addressedEvents.set([...new Set([...addressedEvents.get(), input.eventId])]);
      refresh();
      draft.close();
    },
  });
  const restored = useKeptDraft(form, draft);
  const { control } = form;
  const values = useWatch({ control }) as Values;
  const isBlank = !values.subject.trim() || !values.content.trim();
  const audience = audienceOf(values);
  const needsEvent = audience.recipientType !== 'ALL_USERS';
  const lacksEvent = needsEvent && !audience.eventId;
  const reach = useAudienceCount(audience, { skip: lacksEvent });

  return (
    <Panel>
      <Form form={form} submitLabel="Envoyer" busyLabel="Envoi…" isWaiting={isBlank || reach.isPending}>
        {restored}
        <SelectField
          control={control}
          name="recipientType"
          label="Destinataires"
          options={optionsOf(AUDIENCES, eventId ? TYPES.slice(1) : TYPES)}
        />
        {!eventId && needsEvent && (
          <EventChoice control={control} name="eventId" label="Événement" required />
        )}
        {!lacksEvent && <AudienceSummary audience={audience} reach={reach} />}
        <TextField control={control} name="subject" label="Sujet" required />
        <TextField control={control} name="content" label="Message" rows={4} required />
        <CheckboxField control={control} name="isUrgent" label="Marquer comme urgent" />
        {isBlank && form.isDirty && (
          <Text textStyle="sm" color="fg.muted">
            Veuillez remplir tous les champs obligatoires.
          </Text>
        )}
      </Form>
    </Panel>
  );
}

export function QuickSend({ eventId }: { eventId: string | null }): ReactNode {
  const [round, setRound] = useState(0);
  return <QuickForm key={`${eventId}:${round}`} eventId={eventId} onSent={() => setRound(round + 1)} />;
}
