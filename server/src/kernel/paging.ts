import { ArgsType, type ClassType, Field, Int, ObjectType } from 'type-graphql';
import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { LIMITS } from './limits.js';
import { integerBetween, parseInput } from './validation.js';

@ArgsType()
export class PageArgs {
  @Field(() => Int, { defaultValue: 1 }) page!: number;
  @Field(() => Int, { defaultValue: 20 }) limit!: number;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

const pageSchema = z.object({
  page: integerBetween('Le numéro de page', 1, 1_000_000),
  limit: integerBetween('La taille de page', 1, LIMITS.pageSize),
});

export function pageType<Item extends object>(
  name: string,
  itemType: ClassType<Item>,
): ClassType<Page<Item>> {
  @ObjectType(name)
  class PageOfItems {
    @Field(() => [itemType]) items!: Item[];
    @Field(() => Int) total!: number;
  }
  return PageOfItems;
}

/** For a list that the query builder does not read. */
export function windowOf(args: PageArgs): { offset: number; limit: number } {
  const { page, limit } = parseInput(pageSchema, args);
  return { offset: (page - 1) * limit, limit };
}

/** Breaks ties by id, so that pages neither overlap nor skip. */
export async function fetchPage<Row extends { id: string }>(
  query: SelectQueryBuilder<Row>,
  args: PageArgs,
): Promise<Page<Row>> {
  const { offset, limit } = windowOf(args);
  const total = await query.getCount();
  const items = await query.addOrderBy(`${query.alias}.id`).offset(offset).limit(limit).getMany();
  return { items, total };
}

/** For a list that is already in memory. */
export function slicePage<Item>(items: Item[], args: PageArgs): Page<Item> {
  const { offset, limit } = windowOf(args);
  return { items: items.slice(offset, offset + limit), total: items.length };
}
