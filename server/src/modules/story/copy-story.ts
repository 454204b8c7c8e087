import type { EntityTarget, ObjectLiteral } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { insertAll, newId } from '../../kernel/rows.js';
import type { GameEvent } from '../events/index.js';
import { type FileContent, StoredFile } from '../files/index.js';
import { findTiers, namedTiers } from '../registrations/index.js';
import { Character } from './characters/character.entity.js';
import { StoryEntry } from './content/story-entry.entity.js';
import { Universe } from './content/universe.entity.js';
import { StoryDocument } from './documents/document.entity.js';
import { Faction, Membership } from './factions/faction.entity.js';
import { StoryFile } from './files/story-file.entity.js';
import { findStoryToCopy } from './find-stories.js';
import { Intrigue, IntriguePart } from './intrigues/intrigue.entity.js';
import { Relationship } from './relationships/relationship.entity.js';
import type { Story } from './story.js';
import { ANY_ID } from './text/markup.js';
import { Appearance, GamePhase } from './timeline/game-phase.entity.js';

type Bookkeeping = 'eventId' | 'version' | 'createdAt' | 'deletedAt' | 'position' | 'writerId' | 'excusedIds';
type Bare<Value> = Value extends (infer Row)[] ? Omit<Row, Bookkeeping>[] : Omit<Value, Bookkeeping>;

/** What was written, in reading order, without what ties it to one event and its people. */
export type PortableStory = {
  [Part in Exclude<keyof Story, 'assignments' | 'deletedCharacters'>]: Bare<Story[Part]>;
};

/**
 * Fills an event that has no story. Each item gets a new id, in links, mentions, marks and pictures alike.
 * `formerTiers` are those that the story names, in the order of the event's own.
 */
export async function insertStory(
  tx: Transaction,
  eventId: string,
  story: PortableStory,
  formerTiers: { id: string }[],
  readFile: (id: string) => Promise<FileContent>,
): Promise<void> {
  const { characters, factions, relationships, intrigues, entries, phases, documents, files } = story;
  const items = [characters, factions, relationships, intrigues, entries, phases, documents, files].flat();
  const newIds = new Map(items.map(({ id }) => [id, newId()]));
  const tiers = namedTiers(await findTiers(tx, [eventId]));
  for (const [index, { id }] of formerTiers.entries()) newIds.set(id, tiers[index]?.id ?? id);
  function relinked(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(relinked);
    return typeof value === 'string' ? value.replace(ANY_ID, (id) => newIds.get(id) ?? id) : value;
  }
  const common = { eventId, version: 1, createdAt: tx.now, deletedAt: null, writerId: null };
  const insert = (entity: EntityTarget<ObjectLiteral>, rows: object[]): Promise<void> =>
    insertAll(
      tx.db,
      entity,
      rows.map((row, position) => ({
        ...Object.fromEntries(Object.entries(row).map(([name, value]) => [name, relinked(value)])),
        ...common,
        position,
      })),
    );

  await insert(Universe, [story.universe]);
  await insert(Character, characters);
  await insert(Faction, factions);
  await insert(Membership, story.memberships);
  await insert(Relationship, relationships);
  await insert(Intrigue, intrigues);
  await insert(IntriguePart, story.parts);
  await insert(StoryEntry, entries);
  await insert(GamePhase, phases);
  await insert(Appearance, story.appearances);
  await insert(StoryDocument, documents);
  for (const { id } of files) {
    const { contentType, bytes } = await readFile(id);
    await insert(StoredFile, [{ id, contentType, bytes }]);
  }
  await insert(StoryFile, files);
}

/** The working copy only: who played whom, and what they were told, belong to the original. */
export async function copyStory(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  const story = await findStoryToCopy(tx, original.id);
  const tiers = namedTiers(await findTiers(tx, [original.id]));
  await insertStory(tx, copy.id, story, tiers, (id) => tx.db.findOneByOrFail(StoredFile, { id }));
}
