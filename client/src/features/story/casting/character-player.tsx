import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { SheetStatus } from '../../../shared/api/schema.generated';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import type { CharacterPlayerFragment } from './character-player.generated';

const SHEET_LOOKS: Record<SheetStatus, StatusLook> = {
  UNPUBLISHED: { label: 'Fiche non publiée', color: 'blue' },
  OUTDATED: { label: 'Fiche à republier', color: 'yellow' },
  PUBLISHED: { label: 'Fiche publiée', color: 'green' },
};

export function CharacterPlayer({
  character: { assignments },
}: {
  character: CharacterPlayerFragment;
}): ReactNode {
  if (!assignments?.length)
    return (
      <Text textStyle="sm" fontWeight="medium">
        Rôle à attribuer
      </Text>
    );
  return assignments.map(({ id, registration, sheetStatus }) => (
    <Flex key={id} gap="2" align="center" wrap="wrap">
      <Text textStyle="sm">
        Joué par <strong>{registration.user.displayName}</strong>
      </Text>
      <StatusBadge {...SHEET_LOOKS[sheetStatus]} />
    </Flex>
  ));
}
