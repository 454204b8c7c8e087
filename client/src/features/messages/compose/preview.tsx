import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import type { SendCommunicationInput } from '../../../shared/api/schema.generated';
import { UNCACHED } from '../../../shared/api/uncached';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { count } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { Prose } from '../../../shared/layout/prose';
import { MessageBody } from '../../../shared/message-body';
import type { Audience } from './message-input';
import { useMessagePreviewQuery, type MessagePreviewQuery } from './preview.generated';
import { RecipientsDialog } from './recipients-dialog';
import { useSettled } from './use-settled';

function Sample({ preview }: { preview: MessagePreviewQuery['communicationPreview'] }): ReactNode {
  const { sample, problems, emptyVariables, smsCount, smsSegments } = preview;
  return (
    <>
      {problems.map((problem) => (
        <Notice key={problem} status="error" title={problem} />
      ))}
      {emptyVariables.map(({ token, recipientCount }) => (
        <Notice
          key={token}
          status="warning"
          title={`${token} sera vide pour ${count(recipientCount, 'personne')}.`}
        />
      ))}
      <Stack gap="0.5" pb="3" borderBottomWidth="1px" textStyle="sm" color="fg.muted">
        <Text>De&nbsp;: {sample.senderName}</Text>
        <Text>À&nbsp;: {sample.recipient.name}</Text>
        {sample.replyTo && <Text>Réponses à&nbsp;: {sample.replyTo}</Text>}
      </Stack>
      {sample.subject && <Text fontWeight="semibold">{sample.subject}</Text>}
      {sample.content ? (
        <MessageBody content={sample.content} format="MARKDOWN" />
      ) : (
        <Text color="fg.muted">Votre message s’affichera ici, avec ses variables remplies.</Text>
      )}
      {sample.signature && <Prose text={sample.signature} color="fg.muted" />}
      {sample.smsText !== null && (
        <Stack gap="2" pt="3" borderTopWidth="1px" textStyle="sm">
          <Prose text={sample.smsText} p="3" bg="bg.subtle" rounded="l3" />
          <Text fontWeight="medium">
            SMS à {count(smsCount, 'personne')}&nbsp;:{' '}
            {count(smsSegments, 'segment facturé', 'segments facturés')} en tout. Celui-ci en compte{' '}
            {sample.smsSegments}.
          </Text>
        </Stack>
      )}
    </>
  );
}

interface Props {
  message: SendCommunicationInput;
  audience: Audience;
  asUserId: string | null;
  onPick: (userId: string) => void;
}

export function Preview({ message, audience, asUserId, onPick }: Props): ReactNode {
  const headingId = useId();
  const [input] = useSettled(message);
  const query = useMessagePreviewQuery({ variables: { input, asUserId }, ...UNCACHED });
  const { recipientCount = 0 } = (query.data ?? query.previousData)?.communicationPreview ?? {};
  return (
    <Panel
      as="section"
      aria-labelledby={headingId}
      flex="2 1 20rem"
      gap="3"
      lg={{ pos: 'sticky', top: '20' }}
    >
      <Flex columnGap="3" justify="space-between" align="center" wrap="wrap">
        <Heading as="h2" id={headingId} size="lg">
          Aperçu
        </Heading>
        {recipientCount > 1 && (
          <DialogButton
            variant="ghost"
            px="2"
            m="-2"
            dialog={(close) => <RecipientsDialog audience={audience} onPick={onPick} onClose={close} />}
          >
            Changer de destinataire
          </DialogButton>
        )}
      </Flex>
      <QueryResult query={query}>
        {({ communicationPreview }) => <Sample preview={communicationPreview} />}
      </QueryResult>
    </Panel>
  );
}
