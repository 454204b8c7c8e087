import { Any, type EntityTarget, type ObjectLiteral } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { groupBy } from '../../../kernel/group-by.js';
import { insertAll } from '../../../kernel/rows.js';
import { reminders, templates } from '../../communications/index.js';
import { updateEvent } from '../../events/index.js';
import {
  Appearance,
  CHARACTER_DEFAULTS,
  characters,
  entries,
  factions,
  IntriguePart,
  intrigues,
  liveParts,
  Membership,
  phases,
  relationships,
  type StoryItem,
  type StoryItems,
  updateIntrigue,
  updateUniverse,
} from '../../story/index.js';
import type { Kind, Subject, Values } from '../game/rows.js';
import { inKindOrder, type Item } from '../proposals/item.entity.js';

// How items are written into the story's own tables. The event is locked.

type List = StoryItems<StoryItem & { version: number }>;

const LISTS = {
  FACTION: factions,
  CHARACTER: characters,
  RELATIONSHIP: relationships,
  INTRIGUE: intrigues,
  ENTRY: entries,
  PHASE: phases,
  TEMPLATE: templates,
  REMINDER: reminders,
} as unknown as Partial<Record<Kind, List>>;

const LINKS: Partial<Record<Kind, { entity: EntityTarget<ObjectLiteral>; holders: Kind; column: string }>> = {
  MEMBERSHIP: { entity: Membership, holders: 'FACTION', column: 'factionId' },
  PART: { entity: IntriguePart, holders: 'INTRIGUE', column: 'intrigueId' },
  APPEARANCE: { entity: Appearance, holders: 'PHASE', column: 'phaseId' },
};

/** A proposed reminder never leaves by itself. */
const DEFAULTS: Partial<Record<Kind, Values>> = {
  CHARACTER: CHARACTER_DEFAULTS,
  REMINDER: { isAutomated: false },
};

/** An editor that is open on a holder would drop its new links at the next save, so it must get a conflict. */
async function outdateHolders(tx: Transaction, kind: Kind, items: Item[]): Promise<void> {
  const ids = items.map(({ key }) => key.split(':')[0] ?? '');
  await tx.db.increment((LISTS[kind] as List).entity, { id: Any(ids) }, 'version', 1);
}

export async function insertRows(tx: Transaction, eventId: string, accepted: Item[]): Promise<void> {
  for (const [kind, items] of groupBy(inKindOrder(accepted), (item) => item.kind)) {
    const link = LINKS[kind];
    if (link) {
      const last = kind === 'PART' ? await tx.db.maximum(IntriguePart, 'position', { eventId }) : 0;
      const rows = items.map(({ applied }, index) => ({
        ...applied,
        eventId,
        position: (last ?? 0) + 1 + index,
      }));
      await insertAll(tx.db, link.entity, rows);
      await outdateHolders(tx, link.holders, items);
    } else {
      const rows = items.map(({ key, applied, isGenerated }) => ({
        ...DEFAULTS[kind],
        ...applied,
        isGenerated,
        id: key,
      }));
      await LISTS[kind]?.appendAll(tx, eventId, rows);
    }
  }
}

/** For good, not into the trash: the proposal still holds them. */
export async function eraseRows(tx: Transaction, undone: Item[]): Promise<void> {
  for (const [kind, items] of groupBy(inKindOrder(undone).reverse(), (item) => item.kind)) {
    const link = LINKS[kind];
    if (link) {
      const where = items.map(({ proposed }) => ({
        characterId: proposed.characterId,
        [link.column]: proposed[link.column],
      }));
      await tx.db.delete(link.entity, where);
      await outdateHolders(tx, link.holders, items);
    } else {
      await tx.db.delete((LISTS[kind] as List).entity, { id: Any(items.map(({ key }) => key)) });
    }
  }
}

async function updatePart(tx: Transaction, key: string, text: string | null): Promise<void> {
  const [intrigueId = '', characterId] = key.split(':');
  const parts = await liveParts(tx, 'intrigueId', [intrigueId]).getMany();
  await updateIntrigue(tx, intrigueId, {
    parts: parts.map((part) => (part.characterId === characterId ? { ...part, text } : part)),
  });
}

/** As an edit by hand: the former text stays in the history. */
export async function updateRow(
  tx: Transaction,
  eventId: string,
  { kind, key }: Subject,
  values: Values,
): Promise<void> {
  const text = values.text as string | null;
  const list = LISTS[kind];
  if (list) await list.update(tx, await list.find(tx, key), values);
  else if (kind === 'PART') await updatePart(tx, key, text);
  else await (kind === 'EVENT' ? updateEvent : updateUniverse)(tx, eventId, { [key]: text });
}

/** The universe is one row for four blocks, so its origin follows the accepted ones. */
export async function markUniverseOrigin(tx: Transaction, eventId: string): Promise<void> {
  await tx.db.query(
    `UPDATE universes SET is_generated = EXISTS (
       SELECT FROM proposal_items WHERE event_id = $1 AND state = 'ACCEPTED' AND kind = 'UNIVERSE' AND is_generated
     ) WHERE event_id = $1`,
    [eventId],
  );
}
