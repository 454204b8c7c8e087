import { Field, ID, ObjectType } from 'type-graphql';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { fetchPage, type Page, type PageArgs } from '../../../kernel/paging.js';
import { isId } from '../../../kernel/validation.js';
import { AuditEntry } from '../../audit/index.js';
import type { GameEvent } from '../../events/index.js';
import { describeFields, FieldChange } from './describe-fields.js';
import { ACTIONS, summarize } from './summarize.js';

@ObjectType()
export class EventChange {
  @Field(() => ID) id!: string;
  @Field(() => Date) createdAt!: Date;
  @Field(() => String) summary!: string;
  @Field(() => [FieldChange]) fields!: FieldChange[];
  actorId!: string | null;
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
  return {
    total,
    items: (await summarize(ctx, items)).map(({ entry, facts, actorId, summary }) => ({
      id: entry.id,
      createdAt: entry.createdAt,
      actorId,
      summary: summary ?? entry.action,
      fields: describeFields(facts.changed ?? {}, event.timeZone),
    })),
  };
}
