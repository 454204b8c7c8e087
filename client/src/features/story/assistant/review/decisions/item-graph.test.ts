import { describe, expect, it } from '@jest/globals';
import { act, renderHook } from '@testing-library/react';
import { idsOf, ItemGraph, type Linked } from './item-graph';
import { useTicks } from './use-ticks';

const LINKS: Record<string, Partial<Linked>> = {
  guild: {},
  ann: {},
  bob: {},
  annInGuild: { parentId: 'ann', requiredIds: ['ann', 'guild'] },
  feud: { requiredIds: ['ann', 'bob'] },
  plot: {},
  bobInPlot: { parentId: 'plot', requiredIds: ['plot', 'bob'] },
};

const PENDING = { state: 'PENDING', parentId: null, obstacle: null, isRewriting: false } as const;

function graphOf(changes: Record<string, Partial<Linked>> = {}): ItemGraph<Linked> {
  return new ItemGraph(
    Object.entries(LINKS).map(([id, links]) => ({
      ...PENDING,
      id,
      requiredIds: [],
      ...links,
      ...changes[id],
    })),
  );
}

const itemOf = (graph: ItemGraph<Linked>, id: string): Linked => graph.find([id])[0] as Linked;

describe('a proposal’s items', () => {
  it('sends a card with its children and what the story lacks for them', () => {
    const graph = graphOf({ guild: { state: 'ACCEPTED' } });
    const sentWith = (id: string): string[] =>
      idsOf(graph.withRequired(graph.withChildren(graph.find([id]))));
    expect(sentWith('plot')).toEqual(['plot', 'bobInPlot', 'bob']);
    expect(sentWith('ann')).toEqual(['ann', 'annInGuild']);
  });

  it.each<Partial<Linked>>([{ state: 'REJECTED' }, { obstacle: 'Ce nom est pris.' }, { isRewriting: true }])(
    'holds back what needs an item with %j',
    (bob) => {
      const graph = graphOf({ bob });
      expect(idsOf(graph.items.filter((item) => !graph.canAccept(item)))).toEqual([
        'bob',
        'feud',
        'bobInPlot',
      ]);
      expect(idsOf(graph.awaitedBy(itemOf(graph, 'feud')))).toEqual(['bob']);
    },
  );

  it('brings back nothing that would still wait for a rejected item', () => {
    const out = { state: 'REJECTED' } as const;
    const graph = graphOf({ ann: out, bob: out, annInGuild: out, feud: out, bobInPlot: out });
    expect(idsOf(graph.toBringBack(itemOf(graph, 'bob')))).toEqual(['bob', 'bobInPlot']);
    expect(idsOf(graph.toBringBack(itemOf(graph, 'feud')))).toEqual(['feud', 'ann', 'bob']);
  });
});

describe('ticks', () => {
  const graph = graphOf();

  it('unticks what needs an item, until it is ticked again', () => {
    const { result } = renderHook(() => useTicks(graph));
    act(() => result.current.set(graph.find(['bob']), false));
    expect([...result.current.ticked]).toEqual(['guild', 'ann', 'annInGuild', 'plot']);
    act(() => result.current.set(graph.find(['bob']), true));
    expect([...result.current.ticked]).toEqual(Object.keys(LINKS));
  });

  it('ticks what an item needs, and nothing else', () => {
    const { result } = renderHook(() => useTicks(graph));
    act(() => result.current.set(graph.items, false));
    act(() => result.current.set(graph.find(['plot']), true));
    expect([...result.current.ticked]).toEqual(['bob', 'plot', 'bobInPlot']);
  });
});
