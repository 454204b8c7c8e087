import { useUrlChoice } from '../../../../../shared/url/use-url-state';
import { isPending, type ItemGraph } from '../decisions/item-graph';
import type { ReviewedItemFragment as Item } from '../review.generated';

type Shown = 'all' | 'pending' | 'blocked' | 'rejected';

const FILTERS: { value: Shown; label: string; keeps: (item: Item) => boolean }[] = [
  { value: 'pending', label: 'À relire', keeps: isPending },
  { value: 'blocked', label: 'Bloqués', keeps: (item) => isPending(item) && item.obstacle !== null },
  { value: 'rejected', label: 'Écartés', keeps: ({ state }) => state === 'REJECTED' },
];

interface ItemFilter {
  cards: Item[];
  options: { value: Shown; label: string }[];
  value: Shown;
  onChange: (value: Shown) => void;
}

/** Finds the few items that are left among hundreds. A filter that would keep all or none is not offered. */
export function useItemFilter(graph: ItemGraph<Item>): ItemFilter {
  const [asked, onChange] = useUrlChoice<Shown>('show', ['all', ...FILTERS.map(({ value }) => value)]);
  const offered = FILTERS.flatMap((filter) => {
    const { length } = graph.items.filter(filter.keeps);
    return length > 0 && length < graph.items.length
      ? { ...filter, label: `${filter.label} (${length})` }
      : [];
  });
  const chosen = offered.find(({ value }) => value === asked);
  return {
    cards: graph.cards.filter((card) => !chosen || graph.withChildren([card]).some(chosen.keeps)),
    options: [{ value: 'all', label: 'Tous' }, ...offered],
    value: chosen?.value ?? 'all',
    onChange,
  };
}
