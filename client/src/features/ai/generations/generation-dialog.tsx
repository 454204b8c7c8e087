import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Modal } from '../../../shared/dialogs/modal';
import { capitalize } from '../../../shared/format/text';
import { Detail, Details } from '../../../shared/layout/details';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { formatMoment, joinFacts } from '../format';
import { CallsGate } from './calls-gate';
import { describeCost } from './describe-cost';
import type { GenerationRowFragment } from './generation.generated';
import { OUTCOMES } from './outcomes';

interface Props {
  generation: GenerationRowFragment;
  onClose: () => void;
}

export function GenerationDialog({ generation, onClose }: Props): ReactNode {
  const { label, outcome, failureMessage, createdAt, user, event, engine } = generation;
  return (
    <Modal kind="form" title={label} onDismiss={onClose}>
      <Stack gap="6" textStyle="sm">
        <Details>
          <Detail label="Résultat">
            <StatusBadge {...OUTCOMES[outcome]} /> {failureMessage}
          </Detail>
          <Detail label="Demande">
            {joinFacts(capitalize(formatMoment(createdAt)), user.displayName, event?.title)}
          </Detail>
          <Detail label="Moteur">{engine.label}</Detail>
          <Detail label="Consommation">{describeCost(generation)}</Detail>
        </Details>
        <CallsGate generation={generation} />
      </Stack>
    </Modal>
  );
}
