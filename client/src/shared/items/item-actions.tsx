import { Button, Flex, Spacer, Text } from '@chakra-ui/react';
import { Pencil, Trash2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useAction } from '../api/use-action';
import { ConfirmButton } from '../dialogs/confirm-button';
import { FailureNotice } from '../feedback/notice';
import { quote } from '../format/text';
import { QUIET } from '../layout/quiet-button';
import { MoveButtons } from './move-buttons';

interface Props extends ComponentProps<typeof MoveButtons> {
  onEdit: () => void;
  onDelete: () => Promise<unknown>;
  /** For a deletion that cannot be undone, which is then asked first. */
  consequence?: string;
}

export function ItemActions({ onEdit, onDelete, consequence, ...move }: Props): ReactNode {
  const { name } = move;
  const deletion = useAction(onDelete);
  const deleteButton = {
    ...QUIET,
    smDown: { px: '0' },
    'aria-label': `Supprimer ${name}`,
    children: (
      <>
        <Trash2 />
        <Text as="span" smDown={{ srOnly: true }}>
          Supprimer
        </Text>
      </>
    ),
  };
  return (
    <>
      <FailureNotice failure={deletion.failure} />
      <Flex mx="-3" mb="-2" wrap="wrap" _print={{ display: 'none' }}>
        <MoveButtons {...move} />
        <Spacer />
        <Button {...QUIET} smDown={{ px: '2' }} aria-label={`Modifier ${name}`} onClick={onEdit}>
          <Pencil />
          Modifier
        </Button>
        {consequence ? (
          <ConfirmButton
            {...deleteButton}
            question={`Supprimer ${quote(name)}\u00a0?`}
            consequence={consequence}
            confirmLabel="Supprimer"
            onConfirm={onDelete}
          />
        ) : (
          <Button {...deleteButton} loading={deletion.isRunning} onClick={deletion.run} />
        )}
      </Flex>
    </>
  );
}
