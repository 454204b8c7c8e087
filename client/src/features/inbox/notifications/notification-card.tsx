import { LinkOverlay, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Panel } from '../../../shared/layout/panel';
import { ItemMeta } from '../item-meta';
import type { NotificationCardFragment } from './notifications.generated';

export function NotificationCard({ notification }: { notification: NotificationCardFragment }): ReactNode {
  const { title, text, path, createdAt, isRead } = notification;
  return (
    <Panel pos="relative" gap="1" py="3" md={{ py: '3' }} _hover={{ shadow: path ? 'sm' : undefined }}>
      <Text fontWeight="semibold">
        {path ? (
          <LinkOverlay asChild focusVisibleRing="outside" color="accent.fg">
            <Link to={path}>{title}</Link>
          </LinkOverlay>
        ) : (
          title
        )}
      </Text>
      <Text textStyle="sm" whiteSpace="pre-line">
        {text}
      </Text>
      <ItemMeta createdAt={createdAt} isUnread={!isRead} />
    </Panel>
  );
}
