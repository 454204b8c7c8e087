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

/** Keeps a statement well under PostgreSQL's 65,535 parameters. */
const ROWS_PER_INSERT = 1_000;
const ROWS_THAT_OUTDATE_PLANS = 200;

export function newId(): string {
  return randomUUID();
}

/** Writes its own SQL: TypeORM's query builder takes longer than the statement, often under a lock. */
export async function insertAll<Row extends ObjectLiteral>(
  db: EntityManager,
  entity: EntityTarget<Row>,
  rows: QueryDeepPartialEntity<Row>[],
): Promise<void> {
  const { driver } = db.dataSource;
  const { tableName, columns: all } = db.dataSource.getMetadata(entity);
  const columns = all.filter(({ isInsert }) => isInsert);
  const names = columns.map(({ databaseName }) => `"${databaseName}"`).join(', ');
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    const values: unknown[] = [];
    const tuples = rows.slice(start, start + ROWS_PER_INSERT).map((row: ObjectLiteral) => {
      const cells = columns.map((column) => {
        const value: unknown = row[column.propertyName];
        return value === undefined
          ? 'DEFAULT'
          : `$${values.push(driver.preparePersistentValue(value, column))}`;
      });
      return `(${cells.join(', ')})`;
    });
    await db.query(`INSERT INTO "${tableName}" (${names}) VALUES ${tuples.join(', ')}`, values);
  }
  // A foreign key's check keeps the plan that it made for a small table, and would scan this one for each row.
  if (rows.length >= ROWS_THAT_OUTDATE_PLANS) await db.query('DISCARD PLANS');
}

/** `find` without the query builder, for the busiest paths. It applies no policy. */
export async function selectAll<Row extends ObjectLiteral>(
  db: EntityManager,
  entity: new () => Row,
  { where, orderBy = '1' }: { where: string; orderBy?: string },
  values: unknown[],
): Promise<Row[]> {
  const { driver } = db.dataSource;
  const { tableName, columns, deleteDateColumn } = db.dataSource.getMetadata(entity);
  const names = columns.map(({ databaseName }) => `"${databaseName}"`).join(', ');
  const isLive = deleteDateColumn ? `${deleteDateColumn.databaseName} IS NULL` : 'TRUE';
  const rows = await db.query<ObjectLiteral[]>(
    `SELECT ${names} FROM "${tableName}" WHERE ${isLive} AND (${where}) ORDER BY ${orderBy}`,
    values,
  );
  return rows.map((raw) => {
    const row = new entity();
    for (const column of columns)
      column.setEntityValue(row, driver.prepareHydratedValue(raw[column.databaseName], column));
    return row;
  });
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
