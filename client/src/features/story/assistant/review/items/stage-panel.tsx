import { Button, Flex, Heading, Stack } from '@chakra-ui/react';
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { QUIET } from '../../../../../shared/layout/quiet-button';
import { PagedList } from '../../../../../shared/lists/paged-list';
import { useReview } from '../review-context';
import type { ReviewedItemFragment } from '../review.generated';
import type { Stage } from '../stages';
import { ItemCard } from './item-card';
import { StageActions } from './stage-actions';
import { TickBox } from './tick-box';

/** Up to so many, the cards are read without a tap. */
const MOST_UNFOLDED = 3;

interface Props {
  stage: Stage;
  cards: ReviewedItemFragment[];
  /** Without other stages, the bar already decides for this one. */
  hasSiblings: boolean;
}

export function StagePanel({ stage, cards, hasSiblings }: Props): ReactNode {
  const { graph } = useReview();
  const [isUnfolded, setIsUnfolded] = useState(cards.length <= MOST_UNFOLDED);
  const items = graph.withChildren(cards);
  return (
    <Stack gap="2">
      <Heading srOnly>{stage.label}</Heading>
      <Flex align="center" textStyle="sm" fontWeight="medium" ps="px">
        {items.some((item) => graph.canAccept(item)) && <TickBox items={items}>Tout cocher</TickBox>}
        <Button {...QUIET} ms="auto" onClick={() => setIsUnfolded(!isUnfolded)}>
          {isUnfolded ? <ChevronsDownUp /> : <ChevronsUpDown />}
          {isUnfolded ? 'Tout replier' : 'Tout déplier'}
        </Button>
      </Flex>
      <PagedList label={stage.label} items={cards} empty={null}>
        {(card) => <ItemCard key={String(isUnfolded)} item={card} startsOpen={isUnfolded} />}
      </PagedList>
      {hasSiblings && <StageActions items={items} />}
    </Stack>
  );
}
