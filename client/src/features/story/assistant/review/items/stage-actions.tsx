import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../../../shared/action-button';
import { idsOf, isPending } from '../decisions/item-graph';
import { useReview } from '../review-context';
import type { ReviewedItemFragment } from '../review.generated';
import { Companions } from './companions';

/** Decides for one stage: what is ticked in it is accepted, with what that needs from the others. */
export function StageActions({ items }: { items: ReviewedItemFragment[] }): ReactNode {
  const { graph, ticks, decide } = useReview();
  const pending = items.filter(isPending);
  const ticked = pending.filter(({ id }) => ticks.ticked.has(id));
  const sent = graph.withRequired(ticked);
  if (pending.length === 0) return null;
  return (
    <Flex gap="2" pt="2" justify="end" wrap="wrap">
      <ActionButton px="2" perform={() => decide('reject', idsOf(pending))}>
        Écarter la section
      </ActionButton>
      <ActionButton
        variant="outline"
        colorPalette="accent"
        disabled={ticked.length === 0}
        perform={() => decide('accept', idsOf(sent))}
      >
        {ticked.length < pending.length ? `Accepter la section (${ticked.length})` : 'Accepter la section'}
      </ActionButton>
      <Companions lead="Accepter ajoute aussi" items={sent.slice(ticked.length)} textAlign="end" />
    </Flex>
  );
}
