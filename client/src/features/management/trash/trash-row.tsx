import { Box, Button, Flex, Text } from '@chakra-ui/react';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { FailureNotice } from '../../../shared/feedback/notice';
import { formatDeviceDay } from '../../../shared/format/device-day';
import { Panel } from '../../../shared/layout/panel';
import type { TrashedEventFragment } from './trash.generated';
import { useRestore } from './use-restore';

export function TrashRow({ event }: { event: TrashedEventFragment }): ReactNode {
  const navigate = useNavigate();
  const restore = useRestore(event.id, () => navigate(`/events/${event.id}/manage`));
  return (
    <Panel as="li">
      <Flex gap="3" align="center" wrap="wrap">
        <Box flex="1 1 14rem" minW="0">
          <Text fontWeight="semibold">{event.title}</Text>
          <Text textStyle="sm" color="fg.muted">
            {event.isArchived
              ? 'Archivé, car il a reçu des paiements\u00a0: conservé 10\u00a0ans, jusqu’au'
              : 'Sera effacé pour de bon le'}{' '}
            {formatDeviceDay(event.restorableUntil)}.
          </Text>
        </Box>
        <Button
          aria-label={`Restaurer ${event.title}`}
          variant="outline"
          loading={restore.isRunning}
          onClick={restore.run}
        >
          <Undo2 />
          Restaurer
        </Button>
      </Flex>
      <FailureNotice failure={restore.failure} />
    </Panel>
  );
}
