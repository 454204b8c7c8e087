import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Notice } from '../../../shared/feedback/notice';
import { count, quote } from '../../../shared/format/text';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { Form } from '../../../shared/forms/form';
import { useKeptDraft } from '../../../shared/forms/use-kept-draft';
import { Panel } from '../../../shared/layout/panel';
import { MessageField } from '../../../shared/messages/message-field';
import { VariableTextField } from '../../../shared/messages/variable-text-field';
import { AudienceFields } from './audience-fields';
import { AudienceSummary } from './audience-summary';
import { audienceOf, messageOf } from './message-input';
import type { MessageValues } from './message-values';
import { Preview } from './preview';
import { ScheduleFields } from './schedule-fields';
import { SmsFields } from './sms-fields';
import { TemplateChoice } from './template-choice';
import { useAudienceCount } from './use-audience-count';
import { useMessageForm, type MessageFormOptions } from './use-message-form';
import { useStartingPoint } from './use-starting-point';

const STANDINGS = {
  DRAFT: 'Vous modifiez un brouillon.',
  SCHEDULED: 'Ce message est programmé. Enregistré comme brouillon, il ne partira plus.',
  CANCELLED: 'L’envoi de ce message a été annulé.',
  SKIPPED: 'Ce message n’est pas parti à l’heure prévue.',
  SENDING: 'Ce message est en train de partir.',
  SENT: 'Ce message est déjà parti.',
};

/** Enter in the subject or in a search must not send the message. */
function ignoreEnter(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget } = event;
  if (key === 'Enter' && target instanceof HTMLInputElement && currentTarget.contains(target))
    event.preventDefault();
}

export function ComposeForm(props: MessageFormOptions): ReactNode {
  const { eventId, desk, message, onOpen } = props;
  const [asUserId, setAsUserId] = useState<string | null>(null);
  const { form, draft, intent, submitTo } = useMessageForm(props, asUserId);
  const restored = useKeptDraft(form, draft);
  const start = useStartingPoint(form, props);
  const { control, isSubmitting } = form;
  const values = useWatch({ control }) as MessageValues;
  const audience = audienceOf(values, eventId);
  const reach = useAudienceCount(audience);
  const campaign = desk.campaigns.find(({ id }) => id === values.campaignId);
  const scope = { eventId };
  const isBusy = isSubmitting || form.conflict !== undefined;
  const sendLabel = reach.counts ? `Envoyer à ${count(reach.counts.recipientCount, 'personne')}` : 'Envoyer';
  const startAnew = (
    <Button variant="outline" colorPalette="gray" onClick={() => onOpen(null)}>
      Nouveau message
    </Button>
  );

  if (message && !message.viewerCan.edit && !form.isDirty)
    return (
      <Notice
        status="info"
        title={
          message.status === 'SENT' || message.status === 'SENDING'
            ? STANDINGS[message.status]
            : 'Vos accès ne permettent pas de modifier ce message.'
        }
      >
        {startAnew}
      </Notice>
    );

  const otherActions = (
    <>
      <Button variant="outline" smDown={{ w: 'full' }} disabled={isBusy} onClick={() => submitTo('test')}>
        M’envoyer un test
      </Button>
      <Button variant="outline" smDown={{ w: 'full' }} disabled={isBusy} onClick={() => submitTo('save')}>
        Enregistrer le brouillon
      </Button>
    </>
  );

  return (
    <Box onKeyDown={ignoreEnter}>
      <Form
        form={{ ...form, submit: () => submitTo('send') }}
        submitLabel={values.schedule === 'NOW' ? sendLabel : 'Programmer'}
        busyLabel={intent === 'save' ? 'Enregistrement…' : 'Envoi…'}
        isWaiting={reach.isPending}
        secondaryAction={otherActions}
      >
        {message && (
          <Flex gap="3" justify="space-between" align="center" wrap="wrap">
            <Text color="fg.muted">{STANDINGS[message.status]}</Text>
            {startAnew}
          </Flex>
        )}
        {restored}
        {campaign && values.schedule !== 'NOW' && (
          <Text color="fg.muted">Message de la campagne {quote(campaign.name)}.</Text>
        )}
        {/* The preview goes beside the fields only where the page leaves room for both. */}
        <Flex gap="4" align="start" wrap="wrap">
          <Stack flex="3 1 30rem" minW="0" gap="4">
            <Panel>
              <AudienceFields eventId={eventId} control={control} />
              <AudienceSummary audience={audience} reach={reach} isScheduled={values.schedule !== 'NOW'} />
            </Panel>
            <Panel>
              <TemplateChoice desk={desk} start={start} />
              <VariableTextField control={control} name="subject" label="Sujet" scope={scope} required />
              <MessageField control={control} name="content" label="Message" scope={scope} required />
              <CheckboxField control={control} name="isUrgent" label="Marquer comme urgent" />
              <SmsFields eventId={eventId} settings={desk.communicationSettings} control={control} />
            </Panel>
            <Panel>
              <ScheduleFields desk={desk} control={control} />
            </Panel>
          </Stack>
          <Preview
            message={messageOf(values, eventId)}
            audience={audience}
            asUserId={asUserId}
            onPick={setAsUserId}
          />
        </Flex>
      </Form>
    </Box>
  );
}
