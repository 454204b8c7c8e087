import { Button, Flex, IconButton, Text } from '@chakra-ui/react';
import { Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { FailureNotice } from '../../../shared/feedback/notice';
import { Panel } from '../../../shared/layout/panel';
import { takeFocus } from '../../../shared/layout/take-focus';
import type { Deletion, Deletions } from './use-deletions';

/** Stays in view at the foot of a list until it is used or closed. */
export function UndoBar({ deletions }: { deletions: Deletions }): ReactNode {
  const { last } = deletions;
  return last && <Offer key={last.id} deletion={last} deletions={deletions} />;
}

function Offer({ deletion, deletions }: { deletion: Deletion; deletions: Deletions }): ReactNode {
  const undo = useAction(() => deletions.undo(deletion.id));
  return (
    <Panel
      pos="sticky"
      bottom={{ base: 'calc({sizes.bottomBar} + 0.5rem)', md: '4' }}
      gap="2"
      py={{ base: '3', md: '3' }}
      borderColor="border.emphasized"
      shadow="lg"
    >
      <Flex gap="2" align="center" justify="end" wrap="wrap">
        <Text role="status" flex="1 1 16rem" textStyle="sm" fontWeight="medium">
          {deletion.message}
        </Text>
        <Button ref={takeFocus} loading={undo.isRunning} loadingText="Restauration…" onClick={undo.run}>
          <Undo2 />
          Annuler la suppression
        </Button>
        <IconButton aria-label="Fermer" variant="ghost" colorPalette="gray" onClick={deletions.clear}>
          <X />
        </IconButton>
      </Flex>
      <FailureNotice failure={undo.failure} />
    </Panel>
  );
}
