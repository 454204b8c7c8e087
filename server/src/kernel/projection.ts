import { type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/** The columns that a request reads of each row. Undefined stands for them all. */
export type Columns = readonly string[] | undefined;

interface Reads<Row> {
  /** What its scope and its edges read. */
  always: (keyof Row & string)[];
  /** Fields that read their namesake. */
  columns: (keyof Row & string)[];
  /** Other fields, with what they read besides. */
  fields: Record<string, (keyof Row & string)[]>;
}

function fieldsOf(selectionSet: SelectionSetNode | undefined, info: GraphQLResolveInfo): string[] {
  const fields: string[] = [];
  // A set, so that a fragment is read once however often it is spread.
  const sets = new Set([selectionSet]);
  for (const set of sets) {
    for (const node of set?.selections ?? []) {
      if (node.kind === Kind.FIELD) fields.push(node.name.value);
      else
        sets.add((node.kind === Kind.INLINE_FRAGMENT ? node : info.fragments[node.name.value])?.selectionSet);
    }
  }
  return fields;
}

/** Lets a long list leave in the database the texts that nobody asked for. A field that it does not know gets whole rows. */
export class Projection<Row> {
  private readonly needs: Map<string, readonly string[]>;
  private readonly known = new WeakMap<object, { columns: Columns }>();

  constructor(private readonly reads: Reads<Row>) {
    this.needs = new Map([
      ['__typename', []],
      ...[...reads.always, ...reads.columns].map((column): [string, string[]] => [column, [column]]),
      ...Object.entries(reads.fields),
    ]);
  }

  /** Worked out once for all the rows that share a place in the query. */
  columnsFor(info: GraphQLResolveInfo): Columns {
    let found = this.known.get(info.fieldNodes);
    if (!found) {
      const fields = info.fieldNodes.flatMap(({ selectionSet }) => fieldsOf(selectionSet, info));
      const read = new Set([...this.reads.always, ...fields.flatMap((field) => this.needs.get(field) ?? [])]);
      found = { columns: fields.every((field) => this.needs.has(field)) ? [...read].sort() : undefined };
      this.known.set(info.fieldNodes, found);
    }
    return found.columns;
  }
}

export function selectColumns<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  alias: string,
  columns: readonly string[],
): SelectQueryBuilder<Row> {
  return columns.reduce((built, column) => built.addSelect(`${alias}.${column}`, column), query.select([]));
}

/** Partial rows are typed as whole ones: they go only to the resolvers that their projection lists. */
export function getRows<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  columns: Columns,
): Promise<Row[]> {
  return columns ? selectColumns(query, query.alias, columns).getRawMany<Row>() : query.getMany();
}
