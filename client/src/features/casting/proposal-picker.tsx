import { Box, Flex } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { Modal } from '../../shared/dialogs/modal';
import { formatRelative } from '../../shared/format/dates';
import { Choice } from '../../shared/forms/choice';
import type { ProposalEntryFragment } from './board.generated';
import { Launcher } from './start/launcher';
import { useChosenProposal } from './use-chosen-proposal';

const KINDS = { FULL: 'Calcul', RECAST: 'Réparation', BY_HAND: 'À la main' };
const STATUSES = { RUNNING: 'en cours', FAILED: 'échec', APPLIED: 'appliquée', READY: undefined };

interface Props {
  eventId: string;
  proposals: ProposalEntryFragment[];
  current: ProposalEntryFragment;
}

export function ProposalPicker({ eventId, proposals, current }: Props): ReactNode {
  const [, choose] = useChosenProposal();
  return (
    <Flex gap="3" align="end" justify="space-between" wrap="wrap">
      {proposals.length > 1 && (
        <Box flex="1 1 16rem" minW="0" maxW="md">
          <Choice
            label="Proposition affichée"
            value={String(current.number)}
            onChange={choose}
            options={proposals.map(({ number, kind, status, createdAt }) => ({
              value: String(number),
              label: `Nº\u00a0${number} · ${KINDS[kind]} · ${STATUSES[status] ?? formatRelative(createdAt)}`,
            }))}
          />
        </Box>
      )}
      <DialogButton
        variant="outline"
        disabled={proposals.some(({ status }) => status === 'RUNNING')}
        dialog={(close) => (
          <Modal kind="form" title="Nouvelle proposition" onDismiss={close}>
            <Launcher eventId={eventId} onStarted={close} />
          </Modal>
        )}
      >
        <Plus />
        Nouvelle proposition
      </DialogButton>
    </Flex>
  );
}
