import { Circle, Icon, LinkOverlay, Stack, Text } from '@chakra-ui/react';
import { ChevronRight, VenetianMask } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatEventDay } from '../../shared/format/dates';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge } from '../../shared/layout/status-badge';
import { useViewerId } from '../../shared/session/use-viewer-id';
import type { RoleCardFragment } from './my-roles.generated';

export function RoleCard({ role: { id, user, event, sheets } }: { role: RoleCardFragment }): ReactNode {
  const isOwn = user.id === useViewerId();
  const names = sheets?.map(({ name }) => name).join(', ');
  return (
    <Panel pos="relative" flexDirection="row" alignItems="center" _hover={{ shadow: 'sm' }}>
      <Circle size="12" bg="accent.subtle" color="accent.fg">
        <VenetianMask />
      </Circle>
      <Stack flex="1" minW="0" gap="0.5" align="start">
        {sheets?.some(({ isRead }) => !isRead) && <StatusBadge label="Fiche non lue" color="blue" />}
        <Text fontFamily="heading" fontWeight="semibold" textStyle="lg" maxW="full">
          {event ? (
            <LinkOverlay asChild focusVisibleRing="outside">
              <Link to={`/events/${event.id}/sheet${isOwn ? '' : `?registration=${id}`}`}>{names}</Link>
            </LinkOverlay>
          ) : (
            names
          )}
        </Text>
        {!isOwn && (
          <Text textStyle="sm" fontWeight="semibold" color="accent.fg">
            Pour {user.firstName}
          </Text>
        )}
        <Text textStyle="sm" maxW="full">
          {event?.title ?? 'Cet événement n’est plus accessible.'}
        </Text>
        {event && (
          <Text textStyle="sm" color="fg.muted">
            {formatEventDay(event)}
          </Text>
        )}
      </Stack>
      {event && <Icon as={ChevronRight} color="fg.muted" flexShrink="0" />}
    </Panel>
  );
}
