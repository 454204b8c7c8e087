import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { MAIN, SECONDARY } from '../looks';
import { usePropose } from '../start/use-propose';
import type { ProposedCastFragment } from './proposal.generated';

interface Props {
  eventId: string;
  proposal: ProposedCastFragment;
  isMain?: boolean;
  children: string;
}

/** Starts a new proposal on this one's terms. */
export function SolveAgain({ eventId, proposal, isMain, children }: Props): ReactNode {
  const { sparesReaders, timeLimitSeconds } = proposal;
  const kind = proposal.kind === 'RECAST' ? 'RECAST' : 'FULL';
  const propose = usePropose(eventId);
  return (
    <ActionButton
      {...(isMain ? MAIN : SECONDARY)}
      perform={() => propose({ kind, sparesReaders, timeLimitSeconds })}
    >
      <RefreshCw />
      {children}
    </ActionButton>
  );
}
