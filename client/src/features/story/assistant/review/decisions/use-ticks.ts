import { useMemo, useState } from 'react';
import { idsOf, type ItemGraph, type Linked } from './item-graph';

export interface Ticks {
  /** Pending items that can be accepted together. */
  ticked: ReadonlySet<string>;
  set: (items: Linked[], isTicked: boolean) => void;
  /** Puts these back as they started. */
  forget: (ids: string[]) => void;
}

/** All starts ticked. An item stays ticked only as long as all that it needs is. */
export function useTicks(graph: ItemGraph<Linked>): Ticks {
  const [unticked, setUnticked] = useState<string[]>([]);
  const ticked = useMemo(() => {
    const left = new Set(graph.withDependents(graph.find(unticked).filter((item) => graph.canAccept(item))));
    return new Set(idsOf(graph.items.filter((item) => graph.canAccept(item) && !left.has(item))));
  }, [graph, unticked]);

  function forget(ids: string[]): void {
    const forgotten = new Set(ids);
    setUnticked((before) => before.filter((id) => !forgotten.has(id)));
  }

  function set(items: Linked[], isTicked: boolean): void {
    const family = graph.withChildren(items).filter((item) => graph.canAccept(item));
    if (isTicked) forget(idsOf(graph.withRequired(family)));
    else setUnticked((before) => [...before, ...idsOf(family)]);
  }

  return { ticked, set, forget };
}
