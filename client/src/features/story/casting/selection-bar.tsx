import { Box, Flex, IconButton, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { PublishDialog } from './publish-dialog';
import type { ReleaseOutcome } from './release-outcome';
import { ReleaseReport } from './release-report';
import { useWithdrawSheetsMutation, type DeskFragment, type SheetRowFragment } from './sheet-desk.generated';

interface Props {
  event: DeskFragment;
  selected: SheetRowFragment[];
  onClear: () => void;
}

/** Stays in view at the foot of the list: first what to do with the selection, then what came of it. */
export function SelectionBar({ event, selected, onClear }: Props): ReactNode {
  const [outcome, setOutcome] = useState<ReleaseOutcome>();
  const [withdrawSheets] = useWithdrawSheetsMutation();
  const heldIds = selected
    .filter(({ assignments }) => assignments?.some(({ sheet }) => sheet))
    .map(({ id }) => id);
  if (selected.length === 0 && !outcome) return null;

  function finish(result?: ReleaseOutcome): void {
    setOutcome(result);
    onClear();
  }

  async function withdraw(): Promise<void> {
    await withdrawSheets({ variables: { eventId: event.id, characterIds: heldIds } });
    toast(count(heldIds.length, 'fiche retirée', 'fiches retirées'));
    finish();
  }

  return (
    <Panel
      pos="sticky"
      bottom={{ base: 'calc({sizes.bottomBar} + 0.5rem)', md: '4' }}
      flexDirection="row"
      alignItems="center"
      gap="1"
      p="2"
      md={{ p: '2' }}
      borderColor="border.emphasized"
      shadow="lg"
    >
      {selected.length === 0 && outcome ? (
        <Box flex="1" minW="0" maxH="40dvh" overflowY="auto">
          <ReleaseReport eventId={event.id} outcome={outcome} />
        </Box>
      ) : (
        <Flex flex="1" gap="2" align="center" wrap="wrap">
          <Text role="status" flex="1" ps="2" textStyle="sm" fontWeight="semibold">
            {count(selected.length, 'fiche')}
          </Text>
          {heldIds.length > 0 && (
            <ConfirmButton
              variant="outline"
              aria-label="Retirer la sélection"
              question={`Retirer ${count(heldIds.length, 'fiche')}\u00a0?`}
              consequence="Chaque interprète garde son rôle, mais ne peut plus ouvrir sa fiche jusqu’à ce que vous la publiiez de nouveau. Une publication déjà programmée ne la lui rendra pas."
              confirmLabel="Retirer"
              onConfirm={withdraw}
            >
              Retirer
            </ConfirmButton>
          )}
          <DialogButton
            aria-label="Publier la sélection"
            dialog={(close) => (
              <PublishDialog
                event={event}
                characterIds={selected.map(({ id }) => id)}
                onDone={finish}
                onClose={close}
              />
            )}
          >
            Publier
          </DialogButton>
        </Flex>
      )}
      <IconButton aria-label="Fermer" variant="ghost" colorPalette="gray" onClick={() => finish()}>
        <X />
      </IconButton>
    </Panel>
  );
}
