import DataLoader from 'dataloader';
import type { Context } from './context.js';
import { groupBy } from './rows.js';

export type LoadingContext = Context & { readonly loaders: Map<object, unknown> };

/** Lets a use case read through loaders, for one read: their cache does not follow its writes. */
export function withLoaders(ctx: Context): LoadingContext {
  return Object.create(ctx, { loaders: { value: new Map() } }) as LoadingContext;
}

/** Batches its calls within one request. Its cache is dropped after each mutation. */
export type Loader<Value> = (ctx: LoadingContext, key: string) => Promise<Value>;

type FetchRows<Row> = (ctx: Context, keys: string[]) => Promise<Row[]>;

/** Gives each key all its rows, in the order fetched. */
export function listLoader<Row>(
  fetchRows: FetchRows<Row>,
  keyOf: (row: Row) => string | null,
): Loader<Row[]> {
  const batch = async (ctx: Context, keys: readonly string[]): Promise<Row[][]> => {
    const groups = groupBy(await fetchRows(ctx, [...keys]), keyOf);
    return keys.map((key) => groups.get(key) ?? []);
  };
  return (ctx, key) => {
    let loader = ctx.loaders.get(batch) as DataLoader<string, Row[]> | undefined;
    if (!loader) {
      loader = new DataLoader((keys) => batch(ctx, keys));
      ctx.loaders.set(batch, loader);
    }
    return loader.load(key);
  };
}

/** Gives each key its one row, or null when there is none that the viewer may see. */
export function rowLoader<Row>(fetchRows: FetchRows<Row>, keyOf: (row: Row) => string): Loader<Row | null> {
  const load = listLoader(fetchRows, keyOf);
  return async (ctx, key) => (await load(ctx, key))[0] ?? null;
}

/** Follows each link to its row, and leaves out those that the viewer may not see. */
export async function loadAll<Link, Row>(
  links: Link[],
  load: (link: Link) => Promise<Row | null>,
): Promise<Row[]> {
  return (await Promise.all(links.map(load))).filter((row) => row !== null);
}
