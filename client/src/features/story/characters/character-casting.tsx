import { Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AssignButton } from '../casting/assign-button';
import { CharacterPlayer } from '../casting/character-player';
import type { CharacterPlayerFragment } from '../casting/character-player.generated';

interface Props {
  eventId: string;
  character: CharacterPlayerFragment;
  canWrite: boolean;
}

export function CharacterCasting({ eventId, character, canWrite }: Props): ReactNode {
  return (
    <Flex gap="2" align="center" justify="space-between" wrap="wrap">
      <Stack gap="1">
        <CharacterPlayer character={character} />
      </Stack>
      {canWrite && (
        <AssignButton eventId={eventId} character={character} variant="outline" colorPalette="gray" px="3" />
      )}
    </Flex>
  );
}
