import { Stack } from '@chakra-ui/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Panel } from '../../../../../shared/layout/panel';
import { useReview } from '../review-context';
import type { ReviewedItemFragment } from '../review.generated';
import { CardHeader } from './card-header';
import { ChildList } from './child-list';
import { ItemActions } from './item-actions';
import { ItemFields } from './item-fields';
import { ItemNotices } from './item-notices';

interface Props {
  item: ReviewedItemFragment;
  startsOpen?: boolean;
}

/** Its texts are drawn only once it is unfolded. */
export function ItemCard({ item, startsOpen = false }: Props): ReactNode {
  const { graph } = useReview();
  const [isOpen, setIsOpen] = useState(startsOpen);
  const toggle = useRef<HTMLButtonElement>(null);
  const children = graph.childrenOf(item);

  // The dialog's button goes away while the item is written again.
  useEffect(() => {
    if (item.isRewriting && isOpen) toggle.current?.focus();
  }, [item.isRewriting, isOpen]);

  // The next card then comes into view. The button that had the focus is gone.
  function fold(): void {
    if (graph.items.length === 1) return;
    setIsOpen(false);
    toggle.current?.focus();
  }

  return (
    <Panel gap="0" p={{ base: '0', md: '0' }} bg={item.state === 'REJECTED' ? 'bg.subtle' : 'bg.panel'}>
      <CardHeader ref={toggle} item={item} isOpen={isOpen} onToggle={() => setIsOpen(!isOpen)} />
      {isOpen && (
        <Stack gap="4" px={{ base: '3', md: '4' }} pb="3" pt="1">
          <ItemFields item={item} />
          {children.length > 0 && (
            <ChildList items={children}>{(child) => <ItemCard item={child} />}</ChildList>
          )}
          <ItemNotices item={item} />
          <ItemActions item={item} onDecided={fold} />
        </Stack>
      )}
    </Panel>
  );
}
