import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';

@ObjectType()
export class AiFigures {
  @Field(() => Int) generations!: number;
  @Field(() => Int) failures!: number;
  @Field(() => Int) credits!: number;
  @Field(() => Int) inputTokens!: number;
  @Field(() => Int) outputTokens!: number;
  @Field(() => Int, { nullable: true }) averageMs!: number | null;
  @Field(() => Float, { nullable: true }) errorRate!: number | null;
}

export const NO_FIGURES: AiFigures = {
  generations: 0,
  failures: 0,
  credits: 0,
  inputTokens: 0,
  outputTokens: 0,
  averageMs: null,
  errorRate: null,
};

export type Period = [from: Date, before: Date];

/** GraphQL's integers stop there. */
const total = (column: string): string => `least(coalesce(sum(${column}), 0), 2147483647)`;

const FIGURES = `json_build_object(
  'generations', count(*),
  'failures', count(failure),
  'credits', ${total('credits')},
  'inputTokens', ${total('input_tokens')},
  'outputTokens', ${total('output_tokens')},
  'averageMs', round(avg(duration_ms) FILTER (WHERE outcome = 'SUCCEEDED')),
  'errorRate', avg((outcome = 'FAILED')::integer) FILTER (WHERE outcome IN ('SUCCEEDED', 'FAILED'))
) AS figures`;

const OF_PERIOD = 'FROM generations WHERE created_at >= $1 AND created_at < $2';

interface Totals {
  figures: AiFigures;
  userCount: number;
}

export async function totalsOf(ctx: Context, period: Period): Promise<Totals> {
  const [row] = await ctx.db.query<[Totals]>(
    `SELECT ${FIGURES}, count(DISTINCT user_id) AS "userCount" ${OF_PERIOD}`,
    period,
  );
  return row;
}

@ObjectType()
export class AiGroup {
  @Field(() => String) label!: string;
  @Field(() => AiFigures) figures!: AiFigures;
}

/** Most generations first. Rows whose key is null are left out. */
export async function figuresBy(
  ctx: Context,
  period: Period,
  keySql: string,
  labelOf: (key: never) => string = String,
): Promise<AiGroup[]> {
  const rows = await ctx.db.query<{ key: never; figures: AiFigures }[]>(
    `SELECT ${keySql} AS key, ${FIGURES} ${OF_PERIOD} AND ${keySql} IS NOT NULL
     GROUP BY 1 ORDER BY count(*) DESC, 1`,
    period,
  );
  return rows.map(({ key, figures }) => ({ label: labelOf(key), figures }));
}
