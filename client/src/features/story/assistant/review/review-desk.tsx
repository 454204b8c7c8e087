import { Stack } from '@chakra-ui/react';
import { useMemo, type ReactNode } from 'react';
import { DecisionBar } from './decisions/decision-bar';
import { Ending } from './decisions/ending';
import { ItemGraph } from './decisions/item-graph';
import { UndoAll } from './decisions/undo-all';
import { useDecisions } from './decisions/use-decisions';
import { useTicks } from './decisions/use-ticks';
import { useRewriteWatch } from './edit/use-rewrite-watch';
import { ItemBrowser } from './items/item-browser';
import { ReviewContext } from './review-context';
import type { ReviewedProposalFragment } from './review.generated';
import { useReviewCast } from './use-review-cast';
import { Warnings } from './warnings';

interface Props {
  eventId: string;
  proposal: ReviewedProposalFragment;
  wayBack: string;
  reread: () => Promise<unknown>;
}

export function ReviewDesk({ eventId, proposal, wayBack, reread }: Props): ReactNode {
  const graph = useMemo(() => new ItemGraph(proposal.items), [proposal.items]);
  const cast = useReviewCast(eventId, proposal.characters);
  const ticks = useTicks(graph);
  const { decide, outcome } = useDecisions({ eventId, proposal, reread, onChanged: ticks.forget });
  const isOver = proposal.pendingCount === 0;
  // Its own card then has the only choice that there is.
  const isLoneConflict = proposal.items.length === 1 && proposal.items.some(({ conflictKey }) => conflictKey);
  useRewriteWatch(proposal, reread);

  return (
    <ReviewContext value={{ graph, cast, ticks, decide, reread }}>
      {/* The margin keeps a focused control from hiding behind the bar. */}
      <Stack gap="4" css={{ '& :is(a, button, input, summary)': { scrollMarginBottom: '40' } }}>
        {isOver ? (
          <Ending proposal={proposal} outcome={outcome} wayBack={wayBack} />
        ) : (
          <Warnings warnings={proposal.warnings} />
        )}
        <ItemBrowser />
        {!isOver && <UndoAll acceptedCount={proposal.acceptedCount} alignSelf="start" />}
        {!isOver && !isLoneConflict && <DecisionBar outcome={outcome} />}
      </Stack>
    </ReviewContext>
  );
}
