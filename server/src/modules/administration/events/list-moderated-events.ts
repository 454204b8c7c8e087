import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, ID, InputType } from 'type-graphql';
import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { applyFilters, dayEndSql, dayStartSql, idFilter } from '../../../kernel/filters.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { optionalDay, optionalLine, parseInput } from '../../../kernel/validation.js';
import {
  DISPLAY_STATUS_SQL,
  type DisplayStatus,
  DisplayStatusEnum,
  GameEvent,
  restorable,
  type Visibility,
  VisibilityEnum,
} from '../../events/index.js';

const StateEnum = graphqlEnum('ModerationState', ['HIDDEN', 'DELETED']);

@InputType()
export class ModeratedEventFilter {
  @Field(() => String, { nullable: true }) search?: string | null;
  @Field(() => DisplayStatusEnum, { nullable: true }) status?: DisplayStatus | null;
  @Field(() => VisibilityEnum, { nullable: true }) visibility?: Visibility | null;
  @Field(() => StateEnum, { nullable: true }) state?: keyof typeof StateEnum | null;
  @Field(() => ID, { nullable: true }) ownerId?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) from?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) to?: string | null;
}

const CONDITIONS = {
  search: 'event.search_text LIKE search_pattern(:search)',
  status: `${DISPLAY_STATUS_SQL} = :status`,
  visibility: 'event.visibility = :visibility',
  ownerId: 'event.ownerId = :ownerId',
  from: `event.eventDate >= ${dayStartSql(':from')}`,
  to: `event.eventDate < ${dayEndSql(':to')}`,
};

/** What a rare status implies, in terms that an index serves. */
const NARROWINGS: Partial<Record<DisplayStatus, string>> = {
  CANCELLED: "event.status = 'CANCELLED'",
  ONGOING: 'event.endsAt > :now',
};

const filterSchema = z.object({
  search: optionalLine('La recherche'),
  ownerId: idFilter,
  from: optionalDay('La date de début'),
  to: optionalDay('La date de fin'),
});

export function moderatedEvents(ctx: Context, filter: ModeratedEventFilter): SelectQueryBuilder<GameEvent> {
  const query = filter.state === 'DELETED' ? restorable(ctx) : ctx.db.createQueryBuilder(GameEvent, 'event');
  if (filter.state === 'HIDDEN') query.andWhere('event.hiddenReason IS NOT NULL');
  const narrowing = filter.status && NARROWINGS[filter.status];
  if (narrowing) query.andWhere(narrowing);
  applyFilters(query, CONDITIONS, { ...filter, ...parseInput(filterSchema, filter) });
  return query.setParameter('now', ctx.now).orderBy('event.createdAt', 'DESC');
}
