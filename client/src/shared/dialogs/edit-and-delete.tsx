import { Flex } from '@chakra-ui/react';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { QUIET } from '../layout/quiet-button';
import { ConfirmButton } from './confirm-button';
import type { Confirmation } from './confirm-dialog';
import { DialogButton } from './dialog-button';

interface Props extends Omit<Confirmation, 'confirmLabel'> {
  name: string;
  editor: (close: () => void) => ReactNode;
  /** Leaves « Supprimer » as an icon, where other buttons need the room. */
  isCompact?: boolean;
}

/** The two buttons at the foot of a card. The confirmation is that of deleting. */
export function EditAndDelete({ name, editor, isCompact = false, ...deletion }: Props): ReactNode {
  return (
    <Flex justify="end" me="-3">
      <DialogButton {...QUIET} aria-label={`Modifier ${name}`} dialog={editor}>
        <Pencil />
        Modifier
      </DialogButton>
      <ConfirmButton {...QUIET} {...deletion} aria-label={`Supprimer ${name}`} confirmLabel="Supprimer">
        <Trash2 />
        {!isCompact && 'Supprimer'}
      </ConfirmButton>
    </Flex>
  );
}
