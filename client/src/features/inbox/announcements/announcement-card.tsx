import { chakra, Flex, Icon, Span, Stack } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactNode, ToggleEvent } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Panel } from '../../../shared/layout/panel';
import { Prose } from '../../../shared/layout/prose';
import { MessageBody } from '../../../shared/message-body';
import { teamPath } from '../conversations/paths';
import { ItemMeta } from '../item-meta';
import { useMarkAnnouncementsReadMutation, type AnnouncementCardFragment } from './announcements.generated';

export function AnnouncementCard({ announcement }: { announcement: AnnouncementCardFragment }): ReactNode {
  const {
    id,
    subject,
    content,
    format,
    signature,
    senderName,
    child,
    isUrgent,
    createdAt,
    isRead,
    sender,
    event,
  } = announcement;
  const [markRead] = useMarkAnnouncementsReadMutation({
    update: (cache) => cache.modify({ id: cache.identify(announcement), fields: { isRead: () => true } }),
  });

  function read({ newState }: ToggleEvent): void {
    // On a failure it keeps its mark, and the next opening tries again.
    if (newState === 'open' && !isRead) markRead({ variables: { ids: [id] } }).catch(() => undefined);
  }

  return (
    <Panel p="0" md={{ p: '0' }}>
      <details onToggle={read}>
        <chakra.summary
          display="flex"
          alignItems="center"
          gap="3"
          p="4"
          cursor="pointer"
          rounded="l3"
          focusVisibleRing="outside"
        >
          <Stack as="span" flex="1" minW="0" gap="1">
            <Span fontWeight={isRead ? 'medium' : 'bold'}>{subject}</Span>
            <Span textStyle="sm" color="fg.muted">
              {senderName ?? sender.displayName}
              {event && event.title !== senderName && ` · ${event.title}`}
            </Span>
            {child && (
              <Span textStyle="sm" fontWeight="medium" color="accent.fg">
                Pour {child.displayName}
              </Span>
            )}
            <ItemMeta createdAt={createdAt} isUnread={!isRead} isUrgent={isUrgent} />
          </Stack>
          <Icon as={ChevronDown} color="fg.muted" css={{ 'details[open] &': { rotate: '180deg' } }} />
        </chakra.summary>
        <Stack gap="4" p="4" borderTopWidth="1px">
          <MessageBody content={content} format={format} />
          {signature && <Prose text={signature} color="fg.muted" />}
          {event && (
            <Flex gap="2" wrap="wrap">
              <ButtonLink to={teamPath(event.id)} variant="outline">
                Écrire à l’équipe
              </ButtonLink>
              <ButtonLink to={`/events/${event.id}`} variant="ghost">
                Voir l’événement
              </ButtonLink>
            </Flex>
          )}
        </Stack>
      </details>
    </Panel>
  );
}
