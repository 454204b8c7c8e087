import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { PARIS } from './paris-day.js';
import { isId } from './validation.js';

const NO_ROW = '00000000-0000-0000-0000-000000000000';

/** Ids come from URLs: one that is malformed matches nothing. */
export const idFilter = z
  .string()
  .transform((id) => (isId(id) ? id : NO_ROW))
  .nullish();

/** Each condition applies when the value of the same name is given, and reads it as a parameter. */
export function applyFilters<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  conditions: Record<string, string>,
  values: Record<string, unknown>,
): SelectQueryBuilder<Row> {
  for (const [name, sql] of Object.entries(conditions)) {
    if (values[name] != null) query.andWhere(`(${sql})`, { [name]: values[name] });
  }
  return query;
}

/** The SQL of the instant at which a day starts in Paris. `day` is SQL too. */
export function dayStartSql(day: string): string {
  return `(CAST(${day} AS timestamp) AT TIME ZONE '${PARIS}')`;
}

/** The same, for the start of the next day. */
export function dayEndSql(day: string): string {
  return dayStartSql(`CAST(${day} AS date) + 1`);
}
