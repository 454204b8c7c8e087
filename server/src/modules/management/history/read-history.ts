import { Field, ID, ObjectType } from 'type-graphql';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { fetchPage, type Page, type PageArgs } from '../../../kernel/paging.js';
import { AuditEntry } from '../../audit/index.js';
import type { GameEvent } from '../../events/index.js';
import { ACTIONS, type Facts } from './actions.js';
import { describeFields, FieldChange } from './describe-fields.js';

@ObjectType()
export class EventChange {
  @Field(() => ID) id!: string;
  @Field(() => Date) createdAt!: Date;
  @Field(() => String) summary!: string;
  @Field(() => [FieldChange]) fields!: FieldChange[];
  actorId!: string | null;
}

type Names = Pick<Facts, 'person' | 'item'> & { id: string };

/** The journal holds ids only, so names are those of today. */
async function findNames(ctx: Context, entries: AuditEntry[]): Promise<Map<string, Names>> {
  const rows = await ctx.db.query<Names[]>(
    `SELECT id, (SELECT first_name || ' ' || last_name FROM users WHERE id = entry.user_id) AS person, coalesce(
       (SELECT name FROM tiers WHERE id = (entry.details ->> 'tierId')::uuid),
       (SELECT name FROM characters WHERE id = (entry.details ->> 'characterId')::uuid),
       (SELECT title FROM intrigues WHERE id = (entry.details ->> 'intrigueId')::uuid),
       (SELECT subject FROM communications WHERE id = (entry.details ->> 'communicationId')::uuid)) AS item
     FROM audit_entries entry WHERE id = ANY($1)`,
    [entries.map(({ id }) => id)],
  );
  return new Map(rows.map((row) => [row.id, row]));
}

export async function readHistory(
  ctx: Context,
  event: GameEvent,
  paging: PageArgs,
): Promise<Page<EventChange>> {
  const actions = Object.entries(ACTIONS)
    .filter(([, { area }]) => hasTeamRights(ctx.viewer, event.id, 'ORGANIZER', area))
    .map(([action]) => action);
  const query = ctx.db
    .createQueryBuilder(AuditEntry, 'entry')
    .where('entry.eventId = :eventId AND entry.action = ANY(:actions)', { eventId: event.id, actions })
    .orderBy('entry.position', 'DESC');
  const { items, total } = await fetchPage(query, paging);
  const names = await findNames(ctx, items);
  return {
    total,
    items: items.map(({ id, createdAt, actorId, action, details }) => {
      const facts = { ...details, ...names.get(id) } as Facts;
      const fields = describeFields(facts.changed ?? {}, event.timeZone);
      return { id, createdAt, actorId, summary: ACTIONS[action]?.describe(facts) ?? action, fields };
    }),
  };
}
