import { Any } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { type LoadingContext, rowLoader } from '../../kernel/loaders.js';
import type { Assignment } from './cast/assignment.entity.js';
import { Character } from './characters/character.entity.js';
import { StoryEntry } from './content/story-entry.entity.js';
import { StoryDocument } from './documents/document.entity.js';
import { Reveal } from './documents/reveal.entity.js';
import type { Membership } from './factions/faction.entity.js';
import { StoryFile } from './files/story-file.entity.js';
import { IS_HELD_SQL } from './sheets/sheet.loaders.js';
import type { SheetStage } from './sheets/sheet.entity.js';
import { publicResolverOf, resolverOf, type TextResolver } from './text/resolve-texts.js';
import { Appearance, GamePhase } from './timeline/game-phase.entity.js';
import { startMinute } from './timeline/phase-times.js';

type Role = Pick<Assignment, 'eventId' | 'characterId' | 'registrationId' | 'gender'> & {
  tierId: string;
  /** Of the sheet that its player holds. */
  stage: SheetStage | null;
};

/**
 * What decides who reads which document, and who is expected where. It is read past every policy, so it never
 * leaves the server: only what is worked out from it for one reader does.
 */
export interface Staging {
  eventId: string;
  characters: Pick<Character, 'id' | 'eventId' | 'name' | 'gender' | 'kind' | 'isPublic'>[];
  memberships: Pick<Membership, 'eventId' | 'factionId' | 'characterId'>[];
  assignments: Role[];
  /** The confirmed seats of the viewer and their children. */
  ownSeats: { eventId: string; tierId: string }[];
  documents: StoryDocument[];
  files: StoryFile[];
  reveals: Reveal[];
  phases: GamePhase[];
  appearances: Appearance[];
  places: Pick<StoryEntry, 'id' | 'eventId' | 'title'>[];
  resolve: TextResolver;
  resolveInPublic: TextResolver;
}

async function findStagings(ctx: Context, eventIds: string[]): Promise<Staging[]> {
  const { db, viewer } = ctx;
  const where = { eventId: Any(eventIds) };
  const order = { position: 'ASC' } as const;
  const everyCharacter = await db.find(Character, {
    select: {
      id: true,
      eventId: true,
      name: true,
      gender: true,
      kind: true,
      isPublic: true,
      deletedAt: true,
    },
    ...{ where, order, withDeleted: true },
  });
  const lists = {
    characters: everyCharacter.filter(({ deletedAt }) => !deletedAt),
    deletedCharacters: everyCharacter.filter(({ deletedAt }) => deletedAt),
    memberships: await db.query<Staging['memberships']>(
      `SELECT factions.event_id AS "eventId", faction_id AS "factionId", character_id AS "characterId"
       FROM memberships JOIN factions ON factions.id = faction_id AND factions.deleted_at IS NULL
       JOIN characters ON characters.id = character_id AND characters.deleted_at IS NULL WHERE factions.event_id = ANY($1)`,
      [eventIds],
    ),
    assignments: await db.query<Role[]>(
      `SELECT assignment.event_id AS "eventId", character_id AS "characterId", registration_id AS "registrationId",
         gender, tier_id AS "tierId", sheet.stage
       FROM assignments assignment JOIN registrations ON registrations.id = registration_id
       LEFT JOIN sheets sheet ON assignment_id = assignment.id AND ${IS_HELD_SQL}
       WHERE assignment.event_id = ANY($1) AND ended_at IS NULL ORDER BY assignment.created_at, assignment.id`,
      [eventIds],
    ),
    ownSeats: await db.query<Staging['ownSeats']>(
      `SELECT event_id AS "eventId", tier_id AS "tierId" FROM registrations
       WHERE event_id = ANY($1) AND user_id = ANY($2) AND status = 'CONFIRMED'`,
      [eventIds, viewer ? [viewer.id, ...viewer.wardIds] : []],
    ),
    documents: await db.find(StoryDocument, { where, order }),
    files: await db
      .createQueryBuilder(StoryFile, 'file')
      .where(where)
      .andWhere('file.documentId IS NOT NULL')
      .orderBy('file.position')
      .getMany(),
    reveals: await db.findBy(Reveal, where),
    phases: (await db.find(GamePhase, { where, order })).sort((a, b) => startMinute(a) - startMinute(b)),
    appearances: await db.findBy(Appearance, where),
    places: await db.find(StoryEntry, {
      select: { id: true, eventId: true, title: true },
      where: { ...where, kind: 'PLACE' },
    }),
  };
  return eventIds.map((eventId) => {
    const own = Object.fromEntries(
      Object.entries<{ eventId: string }[]>(lists).map(([name, rows]) => [
        name,
        rows.filter((row) => row.eventId === eventId),
      ]),
    ) as typeof lists;
    const resolveInPublic = publicResolverOf(own.characters.filter(({ isPublic }) => isPublic));
    return { ...own, eventId, resolve: resolverOf(own), resolveInPublic };
  });
}

export async function findStaging(ctx: Context, eventId: string): Promise<Staging> {
  return (await findStagings(ctx, [eventId]))[0] as Staging;
}

const loadOne = rowLoader(findStagings, ({ eventId }) => eventId);

export async function loadStaging(ctx: LoadingContext, eventId: string): Promise<Staging> {
  return (await loadOne(ctx, eventId)) as Staging;
}
