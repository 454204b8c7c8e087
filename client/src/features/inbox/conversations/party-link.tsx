import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { LinkRow } from '../../../shared/layout/link-row';
import { describeParty, type Party } from './party';
import { PartyAvatar } from './party-avatar';

export function PartyLink({
  party,
  to,
  children,
}: {
  party: Party;
  to: string;
  children?: ReactNode;
}): ReactNode {
  const { name, context } = describeParty(party);
  return (
    <LinkRow to={to}>
      <PartyAvatar party={party} />
      <Stack flex="1" minW="0" gap="0.5">
        <Text fontWeight="semibold" truncate>
          {name}
        </Text>
        {context && (
          <Text textStyle="xs" color="accent.fg" truncate>
            {context}
          </Text>
        )}
        {children}
      </Stack>
    </LinkRow>
  );
}
