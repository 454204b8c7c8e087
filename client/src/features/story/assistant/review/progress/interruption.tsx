import { Flex } from '@chakra-ui/react';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../../../shared/feedback/notice';
import { quote } from '../../../../../shared/format/text';
import { ActionButton } from '../../../../../shared/action-button';
import {
  useCancelProposalMutation,
  useResumeProposalMutation,
  type ProposalProgressFragment,
} from './progress.generated';
import { formatSteps } from './step-count';

/** Why a proposal stopped short, and the ways on. */
export function Interruption({ proposal }: { proposal: ProposalProgressFragment }): ReactNode {
  const { id, status, problem, steps } = proposal;
  const [resume] = useResumeProposalMutation();
  const [giveUp] = useCancelProposalMutation();
  const hasFailed = status === 'FAILED';
  const next = steps.find((step) => step.status !== 'DONE');
  return (
    <Notice
      status={hasFailed ? 'error' : 'info'}
      title={hasFailed ? 'Erreur de génération IA' : 'L’écriture a été annulée.'}
    >
      {hasFailed && problem && <p>{problem}</p>}
      {hasFailed && <p>Cet essai ne vous a coûté aucun crédit et n’a rien changé à l’histoire.</p>}
      <p>
        Avancement&nbsp;: {formatSteps(steps)}.{next && ` L’écriture reprendrait à ${quote(next.label)}.`}
      </p>
      <Flex gap="2" wrap="wrap" w="full">
        <ActionButton variant="solid" colorPalette="accent" perform={() => resume({ variables: { id } })}>
          <Play />
          Reprendre
        </ActionButton>
        {hasFailed && (
          <ActionButton variant="outline" perform={() => giveUp({ variables: { id } })}>
            Abandonner
          </ActionButton>
        )}
      </Flex>
    </Notice>
  );
}
