import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { CommunicationKind, CommunicationStatus } from '../../../shared/api/schema.generated';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import type { MessageHeadingFragment } from './summary.generated';

const STATUSES: Record<CommunicationStatus, StatusLook> = {
  DRAFT: { label: 'Brouillon', color: 'gray' },
  SENDING: { label: 'Sur le départ', color: 'blue' },
  SCHEDULED: { label: 'Programmé', color: 'blue' },
  SENT: { label: 'Envoyé', color: 'green' },
  CANCELLED: { label: 'Annulé', color: 'gray' },
  SKIPPED: { label: 'Non envoyé', color: 'yellow' },
};

const KINDS: Record<Exclude<CommunicationKind, 'MANUAL'>, string> = {
  REMINDER: 'Rappel',
  WELCOME: 'Bienvenue',
  ALERT: 'Alerte',
};

interface Props {
  message: MessageHeadingFragment;
  /** Off where every message has the same. */
  showsStatus?: boolean;
}

export function MessageBadges({ message: { status, kind, isUrgent }, showsStatus = true }: Props): ReactNode {
  return (
    <Flex gap="1.5" wrap="wrap" flexShrink="0" _empty={{ display: 'none' }}>
      {isUrgent && <StatusBadge label="Urgent" color="red" />}
      {kind !== 'MANUAL' && <StatusBadge label={KINDS[kind]} color="purple" />}
      {showsStatus && <StatusBadge {...STATUSES[status]} />}
    </Flex>
  );
}
