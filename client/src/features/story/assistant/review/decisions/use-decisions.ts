import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { toast } from '../../../../../shared/feedback/toasts';
import type { ReviewedProposalFragment } from '../review.generated';
import {
  useAcceptProposalMutation,
  useRejectProposalMutation,
  useUndoProposalMutation,
} from './decisions.generated';
import { outdateStory } from '../../../../../shared/api/outdate-story';
import { successOf } from './success-of';

export type Decision = 'accept' | 'reject' | 'undo';

export type Decide = (decision: Decision, itemIds: string[]) => Promise<void>;

export interface Outcome {
  decision: Decision;
  changedIds: string[];
  skippedCount: number;
  skippedIds: string[];
}

interface Options {
  eventId: string;
  proposal: ReviewedProposalFragment;
  reread: () => Promise<unknown>;
  onChanged: (ids: string[]) => void;
}

/** Sends a decision, and keeps what came of the last one. */
export function useDecisions({ eventId, proposal, reread, onChanged }: Options): {
  decide: Decide;
  outcome?: Outcome;
} {
  const { cache } = useApolloClient();
  const [outcome, setOutcome] = useState<Outcome>();
  const [accept] = useAcceptProposalMutation();
  const [reject] = useRejectProposalMutation();
  const [undo] = useUndoProposalMutation();

  async function decide(decision: Decision, itemIds: string[]): Promise<void> {
    const { data } = await { accept, reject, undo }[decision]({ variables: { id: proposal.id, itemIds } });
    if (!data) return;
    const { changedIds, skippedCount, proposal: after } = data.decided;
    const changed = new Set(changedIds);
    setOutcome({ decision, changedIds, skippedCount, skippedIds: itemIds.filter((id) => !changed.has(id)) });
    onChanged(changedIds);
    outdateStory(cache, eventId);
    // Until then the bar tells, and a toast would cover it.
    if (decision === 'accept' && changed.size > 0 && after.pendingCount === 0) toast(successOf(proposal));
    // A conflict is settled in view of the story's new text, which this answer does not hold.
    if (after.items.some(({ conflictKey }) => conflictKey)) await reread();
  }

  return { decide, outcome };
}
