import { Badge, Flex } from '@chakra-ui/react';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PublicFactionFragment } from './public-factions.generated';

export function MemberBadges({ members }: Pick<PublicFactionFragment, 'members'>): ReactNode {
  return (
    <Flex gap="1.5" wrap="wrap" pt="1">
      {members.map(({ character, isSecret }) => (
        <Badge key={character.id} colorPalette={isSecret ? 'yellow' : 'gray'} whiteSpace="normal">
          {isSecret && <EyeOff size={14} />}
          {character.name}
          {isSecret && ' (en secret)'}
        </Badge>
      ))}
    </Flex>
  );
}
