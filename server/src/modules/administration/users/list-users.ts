import { Field, Int, ObjectType } from 'type-graphql';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { applyFilters, dayEndSql, dayStartSql } from '../../../kernel/filters.js';
import { optionalDay, parseInput, searchTermOf } from '../../../kernel/validation.js';
import { User } from '../../accounts/index.js';
import type { UserFilter, UserKind, UserOrder } from './managed-user.js';

/** Erasure removes the address, so this leaves erased accounts out. */
export const IS_ACCOUNT_SQL = 'email IS NOT NULL';

const KINDS: Record<UserKind, string> = {
  CLAIMED: IS_ACCOUNT_SQL,
  UNCLAIMED: 'unclaimed_event_id IS NOT NULL',
  CHILD: 'email IS NULL AND guardian_id IS NOT NULL AND unclaimed_event_id IS NULL',
};

const HOLDERS = 'SELECT user_id FROM role_grants WHERE (ends_at IS NULL OR ends_at > :now)';
const seenSince = (day: string): string =>
  `EXISTS (SELECT FROM user_activity WHERE user_id = person.id AND last_active_at >= ${dayStartSql(day)})`;

const CONDITIONS = {
  status: `person.status = :status AND ${IS_ACCOUNT_SQL}`,
  createdFrom: `person.createdAt >= ${dayStartSql(':createdFrom')}`,
  createdTo: `person.createdAt < ${dayEndSql(':createdTo')}`,
  activeSince: seenSince(':activeSince'),
  idleSince: `NOT ${seenSince(':idleSince')}`,
};

const daysSchema = z.object({
  createdFrom: optionalDay('La date de début'),
  createdTo: optionalDay('La date de fin'),
  activeSince: optionalDay('La date d’activité'),
  idleSince: optionalDay('La date d’inactivité'),
});

const MAX_WORDS = 6;

/** Below this, a word has no trigram to look up. */
const INDEXED_LENGTH = 3;
const NAME_SQL = 'user_search_text(first_name, last_name, coalesce(email, contact_email))';
const USERNAME_SQL = 'search_fold(CAST(username AS text))';

/** The longest word goes through the indexes, and the others sift what it finds. */
export function matchUsers<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  idColumn: string,
  search?: string | null,
): void {
  const words = searchTermOf(search).split(/\s+/).filter(Boolean).slice(0, MAX_WORDS);
  if (words.length === 0) return;
  words.sort((a, b) => b.length - a.length);
  const key = (words[0]?.length ?? 0) >= INDEXED_LENGTH ? words.shift() : undefined;
  // A union, since an OR across two tables would use neither's index.
  let found = key
    ? `SELECT id FROM users WHERE ${NAME_SQL} LIKE search_pattern(:key)
       UNION SELECT user_id FROM profiles WHERE ${USERNAME_SQL} LIKE search_pattern(:key)`
    : null;
  if (!found || words.length > 0) {
    found = `SELECT id FROM users LEFT JOIN profiles ON user_id = id WHERE ${found ? `id IN (${found}) AND` : ''}
      concat_ws(' ', ${NAME_SQL}, ${USERNAME_SQL}) LIKE ALL(ARRAY(SELECT search_pattern(unnest(CAST(:words AS text[])))))`;
  }
  // Unlike IN, an array reaches the indexes of each branch of a union.
  query.andWhere(`${idColumn} = ANY(ARRAY(${found}))`, { key: key ?? null, words });
}

export function filteredUsers(ctx: Context, filter: UserFilter, order: UserOrder): SelectQueryBuilder<User> {
  const query = ctx.db
    .createQueryBuilder(User, 'person')
    .where("person.status <> 'ERASED'", { now: ctx.now });
  applyFilters(query, CONDITIONS, { ...filter, ...parseInput(daysSchema, filter) });
  matchUsers(query, 'person.id', filter.search);
  if (filter.kind) query.andWhere(KINDS[filter.kind]);
  if (filter.role === 'PLAYER') query.andWhere(`person.id NOT IN (${HOLDERS})`);
  else if (filter.role) query.andWhere(`person.id IN (${HOLDERS} AND role = :role)`, { role: filter.role });

  if (order === 'NEWEST') return query.orderBy('person.createdAt', 'DESC');
  if (order === 'NAME') return query.orderBy('search_fold(last_name)').addOrderBy('search_fold(first_name)');
  return query.orderBy(
    '(SELECT last_active_at FROM user_activity WHERE user_id = person.id)',
    'DESC',
    'NULLS LAST',
  );
}

@ObjectType()
export class UserStats {
  @Field(() => Int) total!: number;
  @Field(() => Int) active!: number;
  @Field(() => Int) pending!: number;
  @Field(() => Int) suspended!: number;
  @Field(() => Int) inactive!: number;
  @Field(() => Int) unclaimed!: number;
  @Field(() => Int) children!: number;
}

export async function readUserStats(ctx: Context): Promise<UserStats> {
  const count = (condition: string): string => `count(*) FILTER (WHERE ${condition})::int`;
  const accounts = (status: string): string => count(`${IS_ACCOUNT_SQL} AND status = '${status}'`);
  const [stats] = await ctx.db.query<[UserStats]>(
    `SELECT count(*)::int AS total, ${accounts('ACTIVE')} AS active, ${accounts('PENDING')} AS pending,
            ${accounts('SUSPENDED')} AS suspended, ${accounts('INACTIVE')} AS inactive,
            ${count(KINDS.UNCLAIMED)} AS unclaimed, ${count(KINDS.CHILD)} AS children
     FROM users WHERE status <> 'ERASED'`,
  );
  return stats;
}
