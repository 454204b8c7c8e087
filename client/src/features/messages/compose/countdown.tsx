import { Button, Flex, Text } from '@chakra-ui/react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { toFailure } from '../../../shared/api/failure';
import { toast } from '../../../shared/feedback/toasts';
import { count, quote, shorten } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import {
  useFinishSendingMutation,
  useUndoSendingMutation,
  type LeavingMessageFragment,
} from './undo-bar.generated';
import { useRefreshMessages } from './use-refresh-messages';

/** Counts down from the server's figure, on a timer that the device's date does not move. */
function useSecondsLeft(initial: number): number {
  const [deadline] = useState(() => performance.now() + initial * 1000);
  const [seconds, setSeconds] = useState(initial);
  useEffect(() => {
    const timer = setInterval(
      () => setSeconds(Math.max(0, Math.ceil((deadline - performance.now()) / 1000))),
      250,
    );
    return () => clearInterval(timer);
  }, [deadline]);
  return seconds;
}

interface Props {
  message: LeavingMessageFragment;
  onUndone: () => void;
  onFailure: (message: string) => void;
}

export function Countdown({ message, onUndone, onFailure }: Props): ReactNode {
  const variables = { id: message.id };
  const subject = quote(shorten(message.subject));
  const seconds = useSecondsLeft(message.secondsLeft ?? 0);
  const refresh = useRefreshMessages();
  const [cancel, cancelling] = useUndoSendingMutation();
  const [release, releasing] = useFinishSendingMutation();
  const isBusy = cancelling.loading || releasing.loading;

  function undo(): void {
    void cancel({ variables })
      .then(
        () => {
          toast('Envoi annulé');
          onUndone();
        },
        (error: unknown) =>
          onFailure(`L’envoi de ${subject} n’a pas été annulé. ${toFailure(error).message}`),
      )
      .finally(refresh);
  }

  function finish(): void {
    void release({ variables })
      .then(
        ({ data }) =>
          data &&
          toast(`Message envoyé à ${count(data.releaseCommunication.recipientCount, 'destinataire')}`),
        (error: unknown) =>
          onFailure(`L’envoi de ${subject} n’est pas confirmé. ${toFailure(error).message}`),
      )
      .finally(refresh);
  }

  // Never after a wish to undo, even one that failed. The server sends it by itself anyway.
  const expire = useEffectEvent(() => (cancelling.called || releasing.called ? refresh() : finish()));
  useEffect(() => {
    if (seconds === 0) expire();
  }, [seconds]);

  return (
    <Panel
      gap="2"
      p="3"
      md={{ p: '3', flexDirection: 'row', alignItems: 'center' }}
      borderColor="accent.border"
      shadow="lg"
    >
      <Text flex="1" minW="0" textStyle="sm">
        {subject} part <span aria-live="off">{seconds > 0 ? `dans ${seconds}\u00a0s.` : 'maintenant.'}</span>
      </Text>
      <Flex gap="2" wrap="wrap">
        <Button flexGrow="1" px="3" disabled={isBusy} onClick={undo}>
          Annuler l’envoi
        </Button>
        <Button flexGrow="1" px="3" variant="outline" disabled={isBusy} onClick={finish}>
          Envoyer maintenant
        </Button>
      </Flex>
    </Panel>
  );
}
