import type { ButtonProps } from '@chakra-ui/react';
import { UserPen, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { AssignDialog } from './assign-dialog';
import type { CharacterPlayerFragment } from './character-player.generated';
import { SharedRoleDialog } from './shared-role-dialog';

interface Props extends ButtonProps {
  eventId: string;
  character: CharacterPlayerFragment;
}

export function AssignButton({ eventId, character, ...look }: Props): ReactNode {
  const isShareable = character.kind === 'NON_PLAYER';
  const whenCast = isShareable ? (['Interprètes', Users] as const) : (['Réattribuer', UserPen] as const);
  const [verb, Icon] = character.assignments?.length ? whenCast : ['Attribuer', UserPlus];
  const Dialog = isShareable ? SharedRoleDialog : AssignDialog;
  return (
    <DialogButton
      {...look}
      aria-label={`${verb}${verb === 'Interprètes' ? '\u00a0:' : ''} ${character.name}`}
      dialog={(close) => <Dialog eventId={eventId} character={character} onClose={close} />}
    >
      <Icon />
      {verb}
    </DialogButton>
  );
}
