import { Button, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { listOf } from '../../shared/format/text';
import { useAction } from '../../shared/api/use-action';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { FailureNotice } from '../../shared/feedback/notice';
import { useViewerId } from '../../shared/session/use-viewer-id';
import type { MyRegistrationFragment } from './register-panel.generated';
import { useWaitTogetherMutation } from './seat-changes.generated';

const LABEL = 'Attendre ensemble';
const PROMISE = 'Les places ne vous seront proposées que toutes à la fois, et personne ne perd son rang.';

/** Keeps a child from getting a seat without their parent, or the other way round. */
export function WaitingRelatives({ registration }: { registration: MyRegistrationFragment }): ReactNode {
  const { id, status, pendingReason, waitingRelatives, waitsTogether, viewerCan } = registration;
  const viewerId = useViewerId();
  const [mutate] = useWaitTogetherMutation();
  const switchOver = (): Promise<unknown> => mutate({ variables: { id, isOn: !waitsTogether } });
  const toggle = useAction(switchOver);
  const isOffered = pendingReason === 'OFFER';
  if (waitingRelatives.length === 0 || (!isOffered && status !== 'WAITING_LIST')) return null;

  const names = waitingRelatives.map((relative) => (relative.id === viewerId ? 'vous' : relative.firstName));
  const button =
    isOffered && !waitsTogether ? (
      <ConfirmButton
        variant="outline"
        maxW={{ md: '2xs' }}
        question="Rendre cette place pour attendre ensemble&nbsp;?"
        consequence={`Elle sera proposée à la personne suivante. ${PROMISE}`}
        confirmLabel={LABEL}
        onConfirm={switchOver}
      >
        {LABEL}
      </ConfirmButton>
    ) : (
      <Button variant="outline" maxW={{ md: '2xs' }} loading={toggle.isRunning} onClick={toggle.run}>
        {waitsTogether ? 'Ne plus attendre ensemble' : LABEL}
      </Button>
    );
  return (
    <Stack p="3" bg="bg.muted" rounded="l2" textStyle="sm">
      <Text fontWeight="semibold">
        {isOffered ? 'Encore' : 'Aussi'} en liste d’attente&nbsp;: {listOf(names)}.
      </Text>
      <Text>
        {waitsTogether
          ? `Vous attendez ensemble. ${PROMISE}`
          : 'Vous pouvez attendre qu’il y ait une place pour chacun, sans perdre vos rangs.'}
      </Text>
      <FailureNotice failure={toggle.failure} />
      {viewerCan.waitTogether && button}
    </Stack>
  );
}
