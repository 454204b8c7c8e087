import { Button, Stack, Text } from '@chakra-ui/react';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { FailureNotice, Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { Section } from '../../../shared/layout/section';
import { failedIn } from '../summary/tally';
import { TallyLine } from '../summary/tally-line';
import { DeliveryList } from './delivery-list';
import { useRetryDeliveriesMutation, type MessageRecordFragment } from './record.generated';

export function DeliveryRecord({ message }: { message: MessageRecordFragment }): ReactNode {
  const { id, tally, viewerCan } = message;
  const [retryDeliveries] = useRetryDeliveriesMutation({
    onCompleted: () => toast('Nouvelle tentative lancée'),
  });
  const retry = useAction(() => retryDeliveries({ variables: { id } }));
  return (
    <Section title="Suivi des envois">
      <Stack textStyle="sm">
        <TallyLine tally={tally} />
        <Text color="fg.muted">
          Un e-mail accepté par le serveur n’est pas forcément arrivé. Seules les lectures dans l’application
          sont connues.
        </Text>
      </Stack>
      {viewerCan.retry && failedIn(tally) > 0 && (
        <Button
          alignSelf={{ sm: 'start' }}
          loading={retry.isRunning}
          loadingText="Réessayer les échecs"
          onClick={retry.run}
        >
          <RotateCw />
          Réessayer les échecs
        </Button>
      )}
      <FailureNotice failure={retry.failure} />
      {viewerCan.readDeliveries ? (
        <DeliveryList id={id} tally={tally} />
      ) : (
        <Notice status="info" title={'Accès refusé pour l’action\u00a0: voir les destinataires'}>
          Leur liste révélerait des informations auxquelles vous n’avez pas accès.
        </Notice>
      )}
    </Section>
  );
}
