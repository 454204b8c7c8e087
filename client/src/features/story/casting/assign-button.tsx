import type { ButtonProps } from '@chakra-ui/react';
import { UserPen, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { AssignDialog } from './assign-dialog';
import type { CharacterPlayerFragment } from './character-player.generated';

interface Props extends ButtonProps {
  eventId: string;
  character: CharacterPlayerFragment;
}

export function AssignButton({ eventId, character, ...look }: Props): ReactNode {
  const [verb, Icon] = character.assignments?.length ? ['Réattribuer', UserPen] : ['Attribuer', UserPlus];
  return (
    <DialogButton
      {...look}
      aria-label={`${verb} ${character.name}`}
      dialog={(close) => <AssignDialog eventId={eventId} character={character} onClose={close} />}
    >
      <Icon />
      {verb}
    </DialogButton>
  );
}
