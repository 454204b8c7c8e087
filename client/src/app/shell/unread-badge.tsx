import { Badge, VisuallyHidden, type BadgeProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count } from '../../shared/format/text';
import { useUnreadCount } from './use-unread';

/** Floats over the link that holds it. */
export function UnreadBadge(position: Pick<BadgeProps, 'top' | 'left' | 'right'>): ReactNode {
  const unread = useUnreadCount();
  if (!unread) return null;
  return (
    <Badge variant="solid" colorPalette="accent" pos="absolute" minH="5" px="1.5" {...position}>
      <span aria-hidden>{unread > 99 ? '99+' : unread}</span>
      <VisuallyHidden>({count(unread, 'non lu')})</VisuallyHidden>
    </Badge>
  );
}
