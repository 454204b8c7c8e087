import { Field, ID, ObjectType } from 'type-graphql';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { fetchPage, type Page, type PageArgs } from '../../../kernel/paging.js';
import { isId } from '../../../kernel/validation.js';
import { AuditEntry } from '../../audit/index.js';
import type { GameEvent } from '../../events/index.js';
import type { Facts } from './action.js';
import { ACTIONS as EVENT_ACTIONS } from './actions.js';
import { describeFields, FieldChange } from './describe-fields.js';
import { REGISTRATION_ACTIONS } from './registration-actions.js';

const ACTIONS = { ...EVENT_ACTIONS, ...REGISTRATION_ACTIONS };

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
    `SELECT id, (SELECT first_name || ' ' || last_name FROM users WHERE id = coalesce(
       (SELECT user_id FROM registrations WHERE id = (entry.details ->> 'registrationId')::uuid), entry.user_id)
     ) AS person, coalesce(
       (SELECT name FROM options WHERE id = (entry.details ->> 'optionId')::uuid),
       (SELECT label FROM questions WHERE id = (entry.details ->> 'questionId')::uuid),
       (SELECT name FROM team_columns WHERE id = (entry.details ->> 'columnId')::uuid),
       (SELECT name FROM tiers WHERE id = (entry.details ->> 'tierId')::uuid),
       (SELECT name FROM characters WHERE id = (entry.details ->> 'characterId')::uuid),
       (SELECT name FROM factions WHERE id = (entry.details ->> 'factionId')::uuid),
       (SELECT a.name || ' ↔ ' || b.name FROM relationships r JOIN characters a ON a.id = character_a_id
        JOIN characters b ON b.id = character_b_id WHERE r.id = (entry.details ->> 'relationshipId')::uuid),
       (SELECT title FROM intrigues WHERE id = (entry.details ->> 'intrigueId')::uuid),
       (SELECT title FROM story_entries WHERE id = (entry.details ->> 'entryId')::uuid),
       (SELECT title FROM game_phases WHERE id = (entry.details ->> 'phaseId')::uuid),
       (SELECT name FROM story_files WHERE id = (entry.details ->> 'fileId')::uuid),
       (SELECT title FROM message_templates WHERE id = (entry.details ->> 'templateId')::uuid),
       (SELECT 'J-' || days_before FROM reminders WHERE id = (entry.details ->> 'reminderId')::uuid),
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
  registrationId?: string | null,
): Promise<Page<EventChange>> {
  const actions = Object.entries(ACTIONS)
    .filter(
      ([, { area, isDetail }]) =>
        (registrationId != null || !isDetail) && hasTeamRights(ctx.viewer, event.id, 'ORGANIZER', area),
    )
    .map(([action]) => action);
  const query = ctx.db
    .createQueryBuilder(AuditEntry, 'entry')
    .where('entry.eventId = :eventId AND entry.action = ANY(:actions)', { eventId: event.id, actions })
    .orderBy('entry.position', 'DESC');
  if (registrationId != null)
    query.andWhere("entry.details ->> 'registrationId' = :registrationId", {
      registrationId: isId(registrationId) ? registrationId : '',
    });
  const { items, total } = await fetchPage(query, paging);
  const names = await findNames(ctx, items);
  return {
    total,
    items: items.map(({ id, createdAt, actorId, action, details }) => {
      const facts = { ...details, ...names.get(id) } as Facts;
      const fields = describeFields(facts.changed ?? {}, event.timeZone);
      return {
        id,
        createdAt,
        actorId: ACTIONS[action]?.isAutomatic ? null : actorId,
        summary: ACTIONS[action]?.describe(facts) ?? action,
        fields,
      };
    }),
  };
}
