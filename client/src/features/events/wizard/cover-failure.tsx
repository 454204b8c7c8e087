import { Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Failure } from '../../../shared/api/failure';
import { useAction } from '../../../shared/api/use-action';
import { Notice } from '../../../shared/feedback/notice';
import { ButtonLink } from '../../../shared/layout/button-link';

export interface FailedCover {
  eventId: string;
  failure: Failure;
  sendAgain: () => Promise<void>;
}

export function CoverFailure({ eventId, failure, sendAgain }: FailedCover): ReactNode {
  const retry = useAction(sendAgain);
  return (
    <Notice status="warning" title="Votre événement est créé, mais son image n’a pas pu être envoyée.">
      <p>{(retry.failure ?? failure).message}</p>
      <Flex gap="2" wrap="wrap" colorPalette="accent">
        <Button loading={retry.isRunning} loadingText="Envoi…" onClick={retry.run}>
          Réessayer
        </Button>
        <ButtonLink to={`/events/${eventId}`} variant="outline">
          Continuer sans cette image
        </ButtonLink>
      </Flex>
    </Notice>
  );
}
