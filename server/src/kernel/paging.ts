import { ArgsType, Field, Int } from 'type-graphql';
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

export function pageWindow(args: PageArgs): { offset: number; limit: number } {
  const { page, limit } = parseInput(pageSchema, args);
  return { offset: (page - 1) * limit, limit };
}
