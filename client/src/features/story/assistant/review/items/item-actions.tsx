import { Flex } from '@chakra-ui/react';
import { ArrowUpRight, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../../../shared/layout/button-link';
import { QUIET } from '../../../../../shared/layout/quiet-button';
import { ActionButton } from '../../../../../shared/action-button';
import { idsOf, isPending } from '../decisions/item-graph';
import { ReworkButtons } from '../edit/rework-buttons';
import { useReview } from '../review-context';
import type { ReviewedItemFragment } from '../review.generated';
import { Companions } from './companions';
import { ConflictChoice } from './conflict-choice';
import { Verdict } from './verdict';

interface Props {
  item: ReviewedItemFragment;
  onDecided: () => void;
}

export function ItemActions({ item, onDecided }: Props): ReactNode {
  const { graph, decide } = useReview();
  const leaving = graph.withDependents([item]).filter(({ state }) => state === 'ACCEPTED');
  const awaitsVerdict = isPending(item) && !item.isRewriting;
  const hasConflict = awaitsVerdict && item.conflictKey !== null;
  return (
    <Flex gap="2" align="center" wrap="wrap" _empty={{ display: 'none' }}>
      {isPending(item) && <ReworkButtons item={item} />}
      {hasConflict && <ConflictChoice item={item} onDecided={onDecided} />}
      {/* The bar decides for an item that is alone. */}
      {awaitsVerdict && !hasConflict && graph.items.length > 1 && (
        <Verdict item={item} onDecided={onDecided} />
      )}
      {item.state === 'ACCEPTED' && (
        <>
          {item.path && (
            <ButtonLink {...QUIET} colorPalette="accent" to={item.path}>
              <ArrowUpRight />
              Voir dans l’histoire
            </ButtonLink>
          )}
          <ActionButton disabled={item.obstacle !== null} perform={() => decide('undo', [item.id])}>
            <Undo2 />
            Retirer
          </ActionButton>
          {!item.obstacle && <Companions lead="Retirer enlève aussi" items={leaving.slice(1)} />}
        </>
      )}
      {item.state === 'REJECTED' && (
        <ActionButton variant="outline" perform={() => decide('undo', idsOf(graph.toBringBack(item)))}>
          <Undo2 />
          Remettre à relire
        </ActionButton>
      )}
    </Flex>
  );
}
