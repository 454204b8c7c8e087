import { Flex, Stack, Text } from '@chakra-ui/react';
import { Check, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { listOf, quote } from '../../../../../shared/format/text';
import { ActionButton } from '../../../../../shared/action-button';
import { idsOf, isPending } from '../decisions/item-graph';
import { useReview } from '../review-context';
import type { ReviewedItemFragment } from '../review.generated';
import { Companions } from './companions';

interface Props {
  item: ReviewedItemFragment;
  onDecided: () => void;
}

/** Accepts or sets aside one card, and says what goes with it. */
export function Verdict({ item, onDecided }: Props): ReactNode {
  const { graph, ticks, decide } = useReview();
  const noteId = useId();
  const family = graph.withChildren([item]).filter(isPending);
  // Under a ticked card, a child was unticked on purpose.
  const wanted = family.filter((each) =>
    ticks.ticked.has(item.id) ? ticks.ticked.has(each.id) : graph.canAccept(each),
  );
  const taken = graph.withRequired(wanted);
  const dropped = graph.withDependents(family).filter(isPending);
  const awaited = graph
    .awaitedBy(item)
    .map(({ title, state }) => `${quote(title)}${state === 'REJECTED' ? ' (écarté)' : ''}`);
  const canAccept = graph.canAccept(item);
  return (
    <>
      <Flex gap="2" wrap="wrap" w={{ base: 'full', md: 'auto' }} ms="auto">
        <ActionButton
          variant="outline"
          flexGrow="1"
          aria-describedby={noteId}
          perform={() => decide('reject', idsOf(family)).then(onDecided)}
        >
          <X />
          Écarter
        </ActionButton>
        <ActionButton
          variant="subtle"
          colorPalette="accent"
          flexGrow="1"
          aria-describedby={noteId}
          disabled={!canAccept}
          perform={() => decide('accept', idsOf(taken)).then(onDecided)}
        >
          <Check />
          Accepter
        </ActionButton>
      </Flex>
      <Stack id={noteId} gap="0.5" w="full" md={{ textAlign: 'end' }} _empty={{ display: 'none' }}>
        {awaited.length > 0 && (
          <Text textStyle="sm" fontWeight="medium">
            Cet élément attend {listOf(awaited)}.
          </Text>
        )}
        {canAccept && <Companions lead="Accepter ajoute aussi" items={taken.slice(1)} />}
        <Companions lead="Écarter laisse aussi de côté" items={dropped.slice(1)} />
      </Stack>
    </>
  );
}
