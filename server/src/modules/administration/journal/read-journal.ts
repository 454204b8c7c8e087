import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { Any, type SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { hasStanding, isOnTeam } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { applyFilters, dayEndSql, dayStartSql, idFilter } from '../../../kernel/filters.js';
import { optionalDay, optionalLine, parseInput } from '../../../kernel/validation.js';
import { AuditEntry } from '../../audit/index.js';
import { GameEvent } from '../../events/index.js';
import { summarize } from '../../management/index.js';
import { type Category, CategoryEnum, categoryOf, NOUNS } from './categories.js';
import { PLATFORM_ACTIONS, type PlatformFacts } from './platform-actions.js';

@ObjectType('AuditEntry')
export class JournalLine {
  @Field(() => ID) id!: string;
  @Field(() => String) action!: string;
  @Field(() => CategoryEnum) category!: Category;
  @Field(() => String) summary!: string;
  @Field(() => ID, { nullable: true }) eventId!: string | null;
  @Field(() => String, { nullable: true }) eventTitle!: string | null;
  @Field(() => String, { nullable: true }) reason!: string | null;
  @Field(() => Date) createdAt!: Date;
  actorId!: string | null;
  userId!: string | null;
}

@InputType()
export class AuditFilter {
  @Field(() => CategoryEnum, { nullable: true }) category?: Category | null;
  @Field(() => String, { nullable: true }) action?: string | null;
  @Field(() => ID, { nullable: true }) actorId?: string | null;
  @Field(() => ID, { nullable: true }) userId?: string | null;
  @Field(() => ID, { nullable: true }) personId?: string | null;
  @Field(() => ID, { nullable: true }) eventId?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) from?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) to?: string | null;
  @Field(() => String, { nullable: true }) search?: string | null;
}

const filterSchema = z.object({
  action: optionalLine('L’action'),
  actorId: idFilter,
  userId: idFilter,
  personId: idFilter,
  eventId: idFilter,
  from: optionalDay('La date de début'),
  to: optionalDay('La date de fin'),
  search: optionalLine('La recherche'),
});

const CONDITIONS = {
  action: 'entry.action = :action',
  actorId: 'entry.actorId = :actorId',
  userId: 'entry.userId = :userId',
  personId: 'entry.actorId = :personId OR entry.userId = :personId',
  eventId: 'entry.eventId = :eventId',
  from: `entry.createdAt >= ${dayStartSql(':from')}`,
  to: `entry.createdAt < ${dayEndSql(':to')}`,
  search: 'entry.reason IS NOT NULL AND search_fold(entry.reason) LIKE search_pattern(:search)',
};

const NOUN = "split_part(entry.action, '.', 1)";

export function filteredEntries(ctx: Context, filter: AuditFilter): SelectQueryBuilder<AuditEntry> {
  const query = applyFilters(
    ctx.db.createQueryBuilder(AuditEntry, 'entry'),
    CONDITIONS,
    parseInput(filterSchema, filter),
  );
  if (filter.category === 'GAMES')
    query.andWhere(`${NOUN} <> ALL(:nouns)`, { nouns: Object.values(NOUNS).flat() });
  else if (filter.category) query.andWhere(`${NOUN} = ANY(:nouns)`, { nouns: NOUNS[filter.category] });
  return query.orderBy('entry.createdAt', 'DESC').addOrderBy('entry.position', 'DESC');
}

function describePlatformAction({ action, details, actorId, userId }: AuditEntry, person: string): string {
  const wording = PLATFORM_ACTIONS[action] ?? action;
  return typeof wording === 'string'
    ? wording
    : wording({ ...details, person, isOwn: actorId === userId } as PlatformFacts);
}

export async function describeEntries(ctx: Context, entries: AuditEntry[]): Promise<JournalLine[]> {
  const { viewer } = ctx;
  const events = await ctx.db.find(GameEvent, {
    select: { id: true, title: true },
    where: { id: Any([...new Set(entries.flatMap(({ eventId }) => eventId ?? []))]) },
    withDeleted: true,
  });
  const titles = new Map<string | null, string>(events.map(({ id, title }) => [id, title]));
  // An admin who plays in a game must not meet its story here by chance.
  const isSpoiler = ({ eventId }: AuditEntry): boolean =>
    eventId !== null &&
    hasStanding(viewer, eventId, ['PARTICIPANT', 'REGISTRANT']) &&
    !isOnTeam(viewer, eventId, 'GAME_MASTER', 'STORY');
  return (await summarize(ctx, entries, isSpoiler)).map(({ entry, facts, actorId, summary }) => ({
    ...entry,
    actorId,
    category: categoryOf(entry.action),
    summary: summary ?? describePlatformAction(entry, facts.person),
    eventTitle: titles.get(entry.eventId) ?? null,
  }));
}
