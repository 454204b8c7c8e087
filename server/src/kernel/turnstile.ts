interface Waiting<Item, Result> {
  item: Item;
  settle: (result: Promise<Result>) => void;
}

/**
 * Lets a few callers through at once for each key. Those who arrive meanwhile wait, then go as one group,
 * so that a crowd costs a few transactions and connections rather than one each.
 */
export class Turnstile<Item, Result> {
  private readonly lines = new Map<string, { passing: number; waiting: Waiting<Item, Result>[] }>();

  constructor(
    private readonly limits: { lanes: number; groupSize: number },
    /** Gives each item its own promise, in order. */
    private readonly serve: (key: string, items: Item[]) => Promise<Result>[],
  ) {}

  pass(key: string, item: Item): Promise<Result> {
    return new Promise((settle) => {
      const line = this.lines.get(key) ?? { passing: 0, waiting: [] };
      this.lines.set(key, line);
      line.waiting.push({ item, settle });
      if (line.passing >= this.limits.lanes) return;
      line.passing += 1;
      const serveLine = async (): Promise<void> => {
        while (line.waiting.length > 0) {
          const group = line.waiting.splice(0, this.limits.groupSize);
          const results = this.serve(
            key,
            group.map((one) => one.item),
          );
          results.forEach((result, rank) => group[rank]?.settle(result));
          await Promise.allSettled(results);
        }
        line.passing -= 1;
        if (line.passing === 0) this.lines.delete(key);
      };
      void serveLine();
    });
  }
}
