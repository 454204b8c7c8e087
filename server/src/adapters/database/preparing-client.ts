import pg from 'pg';

/** A statement that has run this often is worth keeping. */
const RUNS_BEFORE_PREPARING = 5;
/** Each takes memory in every connection to the server. */
const MOST_PREPARED = 300;
const MOST_WATCHED = 2_000;
/** Longer ones are bulk inserts, whose text changes with their size. */
const LONGEST = 10_000;
/** A kept plan expects short lists, and can be quadratic on a long one. */
const MOST_ITEMS = 300;

/** Counts the statements of one pool, and names those to prepare. */
export class FrequentStatements {
  private readonly runs = new Map<string, number>();
  private readonly names = new Map<string, string>();

  nameOf(text: string): string | undefined {
    const { runs, names } = this;
    const name = names.get(text);
    if (name !== undefined || names.size >= MOST_PREPARED || text.length > LONGEST) return name;
    if (runs.size >= MOST_WATCHED) runs.clear();
    const count = (runs.get(text) ?? 0) + 1;
    runs.set(text, count);
    if (count >= RUNS_BEFORE_PREPARING) names.set(text, `statement_${names.size}`);
    return undefined;
  }
}

/** With no values, a text may hold several statements, which cannot be prepared. */
function suitKeptPlan(values: unknown): boolean {
  return (
    Array.isArray(values) &&
    values.length > 0 &&
    values.every((value) => !Array.isArray(value) || value.length <= MOST_ITEMS)
  );
}

type Query = (this: pg.Client, statement: unknown, ...rest: unknown[]) => never;

/**
 * Prepares the statements that keep coming back, which PostgreSQL otherwise spends longer planning than
 * running, and sends those that start together in one packet.
 */
export class PreparingClient extends pg.Client {
  private readonly frequent: FrequentStatements;

  /** A pool hands its options to each of its clients. */
  constructor(options: pg.ClientConfig & { frequent: FrequentStatements }) {
    super(options);
    this.frequent = options.frequent;
  }

  override query(statement: unknown, ...rest: unknown[]): never {
    const { stream } = this.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    const name =
      typeof statement === 'string' && suitKeptPlan(rest[0]) ? this.frequent.nameOf(statement) : undefined;
    return (super.query as Query).call(this, name ? { name, text: statement } : statement, ...rest);
  }
}
