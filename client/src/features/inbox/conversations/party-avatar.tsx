import { Circle } from '@chakra-ui/react';
import { Drama } from 'lucide-react';
import type { ReactNode } from 'react';
import { UserAvatar } from '../../../shared/people/user-avatar';
import type { Party } from './party';

export function PartyAvatar({ party: { correspondent } }: { party: Party }): ReactNode {
  if (correspondent) return <UserAvatar user={correspondent} size="11" />;
  return (
    <Circle size="11" bg="accent.solid" color="accent.contrast">
      <Drama size={22} />
    </Circle>
  );
}
