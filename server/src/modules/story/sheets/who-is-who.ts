import { Field, ID, ObjectType } from 'type-graphql';
import { Any } from 'typeorm';
import { hasStanding, hasTeamRights } from '../../../kernel/access.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { groupBy } from '../../../kernel/group-by.js';
import { listLoader } from '../../../kernel/loaders.js';
import type { Viewer } from '../../../kernel/viewer.js';
import { displayNameOf } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { GameEvent, lockEvent, rereadEvent } from '../../events/index.js';
import { Character, type Gender } from '../characters/character.entity.js';
import { publicResolverOf } from '../text/resolve-texts.js';
import { IS_HELD_SQL } from './sheet.loaders.js';

@ObjectType()
export class CastMember {
  @Field(() => String) name!: string;
  @Field(() => String, { nullable: true }) description!: string | null;
  @Field(() => ID, { nullable: true }) portraitId!: string | null;
  @Field(() => String) playerName!: string;
  eventId!: string;
}

export function mayReadWhoIsWho(
  viewer: Viewer | null,
  event: Pick<GameEvent, 'id' | 'isWhoIsWhoOpen'>,
): boolean {
  return (
    hasTeamRights(viewer, event.id, 'GAME_MASTER', 'STORY') ||
    (event.isWhoIsWhoOpen && hasStanding(viewer, event.id, ['PARTICIPANT']))
  );
}

type Row = Omit<CastMember, 'playerName'> & {
  id: string;
  gender: Gender;
  ownGender: Gender;
  firstName: string;
  lastName: string;
  isWhoIsWhoOpen: boolean;
};

/** From what was published, so that no draft shows. Leaving a character out takes effect at once. */
export async function findWhoIsWho(ctx: Context, eventIds: string[]): Promise<CastMember[]> {
  const rows = await ctx.db.query<Row[]>(
    `SELECT sheet.event_id AS "eventId", characters.id, sheet.name, sheet.portrait_id AS "portraitId",
       coalesce(description_source, sheet.description) AS description, coalesce(assignment.gender, characters.gender) AS gender,
       characters.gender AS "ownGender", first_name AS "firstName", last_name AS "lastName", is_who_is_who_open AS "isWhoIsWhoOpen"
     FROM assignments assignment JOIN sheets sheet ON assignment_id = assignment.id AND ${IS_HELD_SQL}
     JOIN characters ON characters.id = character_id AND is_in_who_is_who
     JOIN registrations ON registrations.id = registration_id JOIN users ON users.id = registrations.user_id
     JOIN events ON events.id = assignment.event_id
     WHERE assignment.event_id = ANY($1) ORDER BY sheet.name COLLATE "und-x-icu", assignment.id`,
    [eventIds],
  );
  const open = await ctx.db.findBy(Character, { eventId: Any(eventIds), isPublic: true });
  // To the others, a role with several players has its own gender.
  const shown = [...groupBy(rows, ({ id }) => id).values()].flatMap((players) =>
    players.slice(0, 1).map((row) => (players.length > 1 ? { ...row, gender: row.ownGender } : row)),
  );
  const resolvers = new Map(
    eventIds.map((id) => [id, publicResolverOf([...open, ...shown].filter(({ eventId }) => eventId === id))]),
  );
  return rows
    .filter(({ eventId, isWhoIsWhoOpen }) => mayReadWhoIsWho(ctx.viewer, { id: eventId, isWhoIsWhoOpen }))
    .map((row) => ({
      ...row,
      description:
        row.description && (resolvers.get(row.eventId)?.(row.description, row.id, row.gender) ?? null),
      playerName: displayNameOf(row),
    }));
}

export const loadWhoIsWho = listLoader(findWhoIsWho, ({ eventId }) => eventId);

export async function setWhoIsWhoOpen(tx: Transaction, eventId: string, isOpen: boolean): Promise<GameEvent> {
  if ((await lockEvent(tx, eventId)).isWhoIsWhoOpen !== isOpen) {
    await tx.db.update(GameEvent, eventId, { isWhoIsWhoOpen: isOpen });
    await recordAudit(tx, isOpen ? 'who_is_who.opened' : 'who_is_who.closed', { eventId });
  }
  return rereadEvent(tx, eventId);
}
