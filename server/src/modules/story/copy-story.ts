import type { Transaction } from '../../kernel/context.js';
import { insertAll, newId } from '../../kernel/rows.js';
import type { GameEvent } from '../events/index.js';
import { Character } from './characters/character.entity.js';
import { Faction, Membership } from './factions/faction.entity.js';
import { findStories } from './find-stories.js';
import { Intrigue, IntriguePart } from './intrigues/intrigue.entity.js';
import { Relationship } from './relationships/relationship.entity.js';
import type { StoryItem } from './story-item.js';

/** The working copy only: who played whom, and what they were told, belong to the original. */
export async function copyStory(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  const story = (await findStories(tx, [original.id]))(original.id);
  const newIds = new Map<string, string>();
  const eventId = copy.id;
  function copied<Item extends StoryItem>(item: Item): Item {
    const id = newId();
    newIds.set(item.id, id);
    return { ...item, id, eventId, version: 1, createdAt: tx.now };
  }
  function relinked<Row extends object>(row: Row, ...links: (keyof Row)[]): Row {
    return {
      ...row,
      eventId,
      ...Object.fromEntries(links.map((link) => [link, newIds.get(String(row[link]))])),
    };
  }

  await insertAll(tx.db, Character, story.characters.map(copied));
  await insertAll(tx.db, Intrigue, (await tx.db.findBy(Intrigue, { eventId: original.id })).map(copied));
  await insertAll(tx.db, Faction, story.factions.map(copied));
  await insertAll(
    tx.db,
    IntriguePart,
    story.parts.map((part) => relinked(part, 'intrigueId', 'characterId')),
  );
  await insertAll(
    tx.db,
    Membership,
    story.memberships.map((one) => relinked(one, 'factionId', 'characterId')),
  );
  await insertAll(
    tx.db,
    Relationship,
    story.relationships.map((one) => relinked(copied(one), 'characterAId', 'characterBId')),
  );
}
