import { z } from 'zod';
import { formatNumber } from '../../../kernel/french.js';
import { isId } from '../../../kernel/validation.js';

/** It only links the archive's items to one another: an import gives each a new one. */
export const id = z.string().refine(isId, 'Cet identifiant est mal formé.');

/** Format 1 does not say. */
export const isGenerated = z.boolean().default(false);

/** The length is checked before the items. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  limit: number,
  things: string,
): z.ZodPipe<z.ZodArray<z.ZodUnknown>, z.ZodArray<Item>> {
  return z
    .array(z.unknown())
    .max(limit, `Un événement est limité à ${formatNumber(limit)} ${things}.`)
    .pipe(z.array<Item>(item) as z.ZodArray<Item> & z.ZodType<unknown, unknown[]>);
}

/** Only the fields that the format names leave the database. */
export function fieldsIn(schema: z.ZodObject): (row: object) => object {
  return (row) => Object.fromEntries(Object.keys(schema.shape).map((key) => [key, Reflect.get(row, key)]));
}
