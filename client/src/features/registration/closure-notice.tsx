import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { Prose } from '../../shared/layout/prose';
import type { RegisterPanelFragment } from './register-panel.generated';

/** Why nobody can register any more. */
export function ClosureNotice({ event }: { event: RegisterPanelFragment }): ReactNode {
  const { displayStatus, cancellationMessage, closedReason, myRegistration } = event;
  if (displayStatus === 'CANCELLED') {
    return (
      <Notice status="error" title="Cet événement est annulé">
        {cancellationMessage && <Prose text={cancellationMessage} maxW="full" />}
      </Notice>
    );
  }
  if (displayStatus === 'COMPLETED') return <Text fontWeight="semibold">Cet événement est terminé</Text>;
  return !myRegistration && <Text fontWeight="semibold">{closedReason}</Text>;
}
