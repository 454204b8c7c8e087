import { Button, Flex } from '@chakra-ui/react';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { FailureNotice } from '../../../shared/feedback/notice';
import { QUIET } from '../../../shared/layout/quiet-button';

interface Props {
  name: string;
  onEdit: () => void;
  onDelete: () => Promise<unknown>;
}

/** The buttons of a card whose deletion asks nothing, since it can be undone. */
export function UndoableActions({ name, onEdit, onDelete }: Props): ReactNode {
  const deletion = useAction(onDelete);
  return (
    <>
      <FailureNotice failure={deletion.failure} />
      <Flex justify="end" me="-3" mb="-2">
        <Button {...QUIET} aria-label={`Modifier ${name}`} aria-haspopup="dialog" onClick={onEdit}>
          <Pencil />
          Modifier
        </Button>
        <Button
          {...QUIET}
          aria-label={`Supprimer ${name}`}
          loading={deletion.isRunning}
          onClick={deletion.run}
        >
          <Trash2 />
          Supprimer
        </Button>
      </Flex>
    </>
  );
}
