import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { DeliveryStatus } from '../../../shared/api/schema.generated';
import { formatRelative } from '../../../shared/format/dates';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import type { DeliveryRowFragment } from './record.generated';

const STATUSES: Record<DeliveryStatus, StatusLook> = {
  QUEUED: { label: 'en attente', color: 'blue' },
  ACCEPTED: { label: 'accepté par le serveur', color: 'green' },
  FAILED: { label: 'en échec', color: 'red' },
  NOT_SENT: { label: 'non envoyé', color: 'gray' },
};

function Channel({ name, status, reason }: { name: string } & DeliveryRowFragment['mail']): ReactNode {
  const { label, color } = STATUSES[status];
  return (
    <Flex columnGap="2" rowGap="1" align="center" wrap="wrap">
      <StatusBadge label={`${name} ${label}`} color={color} />
      {reason && (
        <Text color="fg.muted" overflowWrap="anywhere">
          {reason}
        </Text>
      )}
    </Flex>
  );
}

export function DeliveryRow({
  delivery: { name, mail, sms, readAt },
}: {
  delivery: DeliveryRowFragment;
}): ReactNode {
  return (
    <Stack gap="1.5" pb="2.5" borderBottomWidth="1px" textStyle="sm">
      <Flex columnGap="3" justify="space-between" wrap="wrap">
        <Text fontWeight="semibold" minW="0">
          {name}
        </Text>
        <Text color="fg.muted">{readAt ? `Lu ${formatRelative(readAt)}` : 'Non lu'}</Text>
      </Flex>
      <Channel name="E-mail" {...mail} />
      {sms && <Channel name="SMS" {...sms} />}
    </Stack>
  );
}
