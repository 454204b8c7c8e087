import DataLoader from 'dataloader';
import type { Context } from './context.js';
import { groupBy } from './group-by.js';
import type { Columns } from './projection.js';

export type LoadingContext = Context & { readonly loaders: Map<object, unknown> };

/** Lets a use case read through loaders, for one read: their cache does not follow its writes. */
export function withLoaders(ctx: Context): LoadingContext {
  return Object.create(ctx, { loaders: { value: new Map() } }) as LoadingContext;
}

/** Batches its calls within one request. Its cache is dropped after each mutation. */
export type Loader<Value> = (ctx: LoadingContext, key: string, columns?: Columns) => Promise<Value>;

type FetchRows<Row> = (ctx: Context, keys: string[], columns: Columns) => Promise<Row[]>;

/** Each list of columns has its own batch and cache, so a partial row never stands in for a whole one. */
function loaderOf<Row, Value>(
  fetchRows: FetchRows<Row>,
  keyOf: (row: Row) => string | null,
  valueOf: (rows: Row[] | undefined) => Value,
): Loader<Value> {
  const self: Loader<Value> = (ctx, key, columns) => {
    let loaders = ctx.loaders.get(self) as Map<string | undefined, DataLoader<string, Value>> | undefined;
    if (!loaders) ctx.loaders.set(self, (loaders = new Map()));
    const variant = columns?.join();
    let loader = loaders.get(variant);
    if (!loader) {
      loader = new DataLoader(async (keys) => {
        const groups = groupBy(await fetchRows(ctx, [...keys], columns), keyOf);
        return keys.map((one) => valueOf(groups.get(one)));
      });
      loaders.set(variant, loader);
    }
    return loader.load(key);
  };
  return self;
}

/** Gives each key all its rows, in the order fetched. */
export function listLoader<Row>(
  fetchRows: FetchRows<Row>,
  keyOf: (row: Row) => string | null,
): Loader<Row[]> {
  return loaderOf(fetchRows, keyOf, (rows) => rows ?? []);
}

/** Gives each key its one row, or null when there is none that the viewer may see. */
export function rowLoader<Row>(fetchRows: FetchRows<Row>, keyOf: (row: Row) => string): Loader<Row | null> {
  return loaderOf(fetchRows, keyOf, (rows) => rows?.[0] ?? null);
}

/** Follows each link to its row, and leaves out those that the viewer may not see. */
export async function loadAll<Link, Row>(
  links: Link[],
  load: (link: Link) => Promise<Row | null>,
): Promise<Row[]> {
  return (await Promise.all(links.map(load))).filter((row) => row !== null);
}
