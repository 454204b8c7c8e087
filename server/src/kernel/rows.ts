import { randomUUID } from 'node:crypto';
import type {
  EntityManager,
  EntityTarget,
  FindOptionsWhere,
  ObjectLiteral,
  QueryDeepPartialEntity,
} from 'typeorm';
import type { Context } from './context.js';
import { Refusal } from './errors.js';
import { isId } from './validation.js';

export { groupBy } from './group-by.js';

/** Keeps a statement well under PostgreSQL's 65,535 parameters. */
const ROWS_PER_INSERT = 1_000;

export function newId(): string {
  return randomUUID();
}

export async function insertAll<Row extends ObjectLiteral>(
  db: EntityManager,
  entity: EntityTarget<Row>,
  rows: QueryDeepPartialEntity<Row>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    await db.insert(entity, rows.slice(start, start + ROWS_PER_INSERT));
  }
}

/** Applies no policy: for operations whose `@auth` rule guards the row. */
export async function findOrRefuse<Row extends { id: string }>(
  db: EntityManager,
  entity: EntityTarget<Row>,
  id: string,
  notFoundMessage: string,
  { withDeleted = false } = {},
): Promise<Row> {
  const row = isId(id)
    ? await db.findOne(entity, { where: { id } as FindOptionsWhere<Row>, withDeleted })
    : null;
  if (!row) throw new Refusal('NOT_FOUND', notFoundMessage);
  return row;
}

/** Does nothing when the row is gone, or is someone else's. */
export async function deleteOwnRow(
  ctx: Context,
  entity: EntityTarget<{ id: string; userId: string }>,
  id: string,
): Promise<void> {
  if (isId(id)) await ctx.db.delete(entity, { id, userId: ctx.requireViewer().id });
}
