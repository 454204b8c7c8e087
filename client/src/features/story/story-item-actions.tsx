import { Pencil, Trash2 } from 'lucide-react';
import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../shared/dialogs/confirm-button';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { quote } from '../../shared/format/text';

interface Props {
  name: string;
  editor: (close: () => void) => ReactNode;
  deletionConsequence: string;
  onDelete: () => Promise<unknown>;
  /** Further buttons, placed first. */
  children?: ReactNode;
}

export function StoryItemActions({
  name,
  editor,
  deletionConsequence,
  onDelete,
  children,
}: Props): ReactNode {
  return (
    <Flex gap="2" wrap="wrap" pt="3" borderTopWidth="1px" colorPalette="gray">
      {children}
      <DialogButton aria-label={`Modifier ${name}`} variant="outline" px="3" dialog={editor}>
        <Pencil />
        Modifier
      </DialogButton>
      <ConfirmButton
        aria-label={`Supprimer ${name}`}
        title="Supprimer"
        variant="ghost"
        ms="auto"
        px="0"
        question={`Supprimer ${quote(name)}\u00a0?`}
        consequence={deletionConsequence}
        confirmLabel="Supprimer"
        onConfirm={onDelete}
      >
        <Trash2 />
      </ConfirmButton>
    </Flex>
  );
}
