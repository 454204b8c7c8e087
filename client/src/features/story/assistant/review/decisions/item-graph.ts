import type { ReviewedItemFragment } from '../review.generated';

export type Linked = Pick<
  ReviewedItemFragment,
  'id' | 'state' | 'parentId' | 'requiredIds' | 'obstacle' | 'isRewriting'
>;

export const isPending = ({ state }: Linked): boolean => state === 'PENDING';

export const idsOf = (items: Iterable<Linked>): string[] => [...items].map(({ id }) => id);

/** Those that no item which needs them can get past. */
const isInTheWay = (item: Linked): boolean =>
  item.state === 'REJECTED' || (isPending(item) && (item.obstacle !== null || item.isRewriting));

function reach<Item>(start: Item[], next: (item: Item) => Item[]): Item[] {
  const found = new Set(start);
  for (const item of found) for (const other of next(item)) found.add(other);
  return [...found];
}

/** How a proposal's items hang together. The server takes only what it is sent, so these decide what to send. */
export class ItemGraph<Item extends Linked> {
  /** Those that are read under no other. */
  readonly cards: Item[];
  private readonly byId: Map<string, Item>;
  private readonly children = new Map<string, Item[]>();
  private readonly dependents = new Map<string, Item[]>();
  private readonly stuck: Set<Item>;

  constructor(readonly items: Item[]) {
    this.byId = new Map(items.map((item) => [item.id, item]));
    for (const { id } of items) {
      this.children.set(id, []);
      this.dependents.set(id, []);
    }
    for (const item of items) {
      this.children.get(item.parentId ?? '')?.push(item);
      for (const id of item.requiredIds) this.dependents.get(id)?.push(item);
    }
    this.cards = items.filter(({ parentId }) => !this.byId.has(parentId ?? ''));
    this.stuck = new Set(this.withDependents(items.filter(isInTheWay)));
  }

  find(ids: Iterable<string>): Item[] {
    return [...ids].flatMap((id) => this.byId.get(id) ?? []);
  }

  childrenOf({ id }: Item): Item[] {
    return this.children.get(id) ?? [];
  }

  withChildren(items: Item[]): Item[] {
    return reach(items, (item) => this.childrenOf(item));
  }

  withDependents(items: Item[]): Item[] {
    return reach(items, ({ id }) => this.dependents.get(id) ?? []);
  }

  /** With what they need and the story does not have yet. */
  withRequired(items: Item[]): Item[] {
    return reach(items, ({ requiredIds }) =>
      this.find(requiredIds).filter(({ state }) => state !== 'ACCEPTED'),
    );
  }

  canAccept(item: Item): boolean {
    return isPending(item) && !this.stuck.has(item);
  }

  /** The other items that keep this one from being accepted. */
  awaitedBy(item: Item): Item[] {
    return this.withRequired([item]).filter((other) => other !== item && isInTheWay(other));
  }

  /** A rejected item returns with what it needs, and with what needs nothing else that is still rejected. */
  toBringBack(item: Item): Item[] {
    const isRejected = ({ state }: Item): boolean => state === 'REJECTED';
    const needed = this.withRequired([item]).filter(isRejected);
    const returning = new Set([...needed, ...this.withDependents([item]).filter(isRejected)]);
    return [...returning].filter((each) =>
      this.withRequired([each]).every((other) => !isRejected(other) || returning.has(other)),
    );
  }
}
