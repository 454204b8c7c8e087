import { Circle, Image } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { UserAvatarFragment } from './user-avatar.generated';

/** Decorative: a name always stands beside it. `size` is a theme size. */
export function UserAvatar({ user, size = '9' }: { user: UserAvatarFragment; size?: string }): ReactNode {
  return (
    <Circle
      aria-hidden
      size={size}
      overflow="hidden"
      bg="accent.subtle"
      color="accent.fg"
      fontSize={`calc({sizes.${size}} * 0.36)`}
      fontWeight="semibold"
    >
      {user.avatarUrl ? <Image src={user.avatarUrl} alt="" boxSize="full" /> : user.initials}
    </Circle>
  );
}
