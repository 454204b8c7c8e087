import type { ComponentProps, ReactNode } from 'react';
import { CheckBox } from '../../../../../shared/forms/check-box';
import { useReview } from '../review-context';
import type { ReviewedItemFragment } from '../review.generated';

/** One box for these items, half ticked when only some are. */
export function TickBox({
  items,
  ...input
}: ComponentProps<'input'> & { items: ReviewedItemFragment[] }): ReactNode {
  const { graph, ticks } = useReview();
  const open = items.filter((item) => graph.canAccept(item));
  const tickedCount = open.filter(({ id }) => ticks.ticked.has(id)).length;
  return (
    <CheckBox
      {...input}
      ref={(box) => {
        if (box) box.indeterminate = tickedCount > 0 && tickedCount < open.length;
      }}
      checked={tickedCount > 0}
      disabled={open.length === 0}
      onChange={({ target }) => ticks.set(open, target.checked)}
    />
  );
}
