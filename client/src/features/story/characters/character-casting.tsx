import { Flex } from '@chakra-ui/react';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { AssignDialog } from '../casting/assign-dialog';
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
      <CharacterPlayer character={character} />
      {canWrite && (
        <DialogButton
          aria-label={`Attribuer ${character.name}`}
          variant="outline"
          colorPalette="gray"
          px="3"
          dialog={(close) => <AssignDialog eventId={eventId} character={character} onClose={close} />}
        >
          <UserPlus />
          Attribuer
        </DialogButton>
      )}
    </Flex>
  );
}
