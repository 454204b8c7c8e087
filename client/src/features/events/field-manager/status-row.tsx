import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { EVENT_STATUSES } from '../../../shared/event-status';
import type { EventFormFragment } from '../form/event-form.generated';
import { FieldRow } from './field-row';
import { StatusDialog } from './status-dialog';

export function StatusRow({ event }: { event: EventFormFragment }): ReactNode {
  const isLocked = event.status === 'CANCELLED' && !event.viewerCan.own;
  return (
    <FieldRow
      label="Statut"
      dialog={isLocked ? undefined : (close) => <StatusDialog event={event} onClose={close} />}
    >
      <StatusBadge {...EVENT_STATUSES[event.status]} />
      {isLocked && (
        <Text mt="1" textStyle="sm" color="fg.muted">
          Seul le propriétaire peut rétablir un événement annulé.
        </Text>
      )}
    </FieldRow>
  );
}
