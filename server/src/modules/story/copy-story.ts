import type { Transaction } from '../../kernel/context.js';
import { insertAll, newId } from '../../kernel/rows.js';
import type { GameEvent } from '../events/index.js';
import { Character } from './characters/character.entity.js';
import { Intrigue, IntriguePart } from './intrigues/intrigue.entity.js';
import type { StoryItem } from './story-item.js';

/** The working copy only: who played whom, and what they were told, belong to the original. */
export async function copyStory(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  const ofOriginal = { eventId: original.id };
  const newIds = new Map<string, string>();
  function copied<Item extends StoryItem>(item: Item): Item {
    const id = newId();
    newIds.set(item.id, id);
    return { ...item, id, eventId: copy.id, version: 1, createdAt: tx.now };
  }
  await insertAll(tx.db, Character, (await tx.db.findBy(Character, ofOriginal)).map(copied));
  await insertAll(tx.db, Intrigue, (await tx.db.findBy(Intrigue, ofOriginal)).map(copied));

  const parts = (await tx.db.findBy(IntriguePart, ofOriginal)).flatMap((part) => {
    const [intrigueId, characterId] = [newIds.get(part.intrigueId), newIds.get(part.characterId)];
    return intrigueId && characterId ? [{ ...part, eventId: copy.id, intrigueId, characterId }] : [];
  });
  await insertAll(tx.db, IntriguePart, parts);
}
