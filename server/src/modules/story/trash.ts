import { Field, ID, ObjectType } from 'type-graphql';
import type { Context, Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { isId } from '../../kernel/validation.js';
import { type GameEvent, lockEvent } from '../events/index.js';
import { characters } from './characters/character.entity.js';
import { outdateHoldersOf } from './characters/replace-links.js';
import { entries } from './content/story-entry.entity.js';
import { documents } from './documents/document.entity.js';
import { factions } from './factions/faction.entity.js';
import { storyFiles } from './files/story-file.entity.js';
import { intrigues } from './intrigues/intrigue.entity.js';
import { Relationship, relationships } from './relationships/relationship.entity.js';
import { requireBothSides } from './relationships/write-relationship.js';
import type { StoryItem } from './story-item.js';
import { phases } from './timeline/game-phase.entity.js';

export const STORY_LISTS = [
  characters,
  factions,
  relationships,
  intrigues,
  entries,
  phases,
  documents,
  storyFiles,
];

@ObjectType()
export class DeletedStoryItem {
  @Field(() => ID) id!: string;
  @Field(() => String) label!: string;
  @Field(() => String) name!: string;
  @Field(() => Date) deletedAt!: Date;
}

export function findDeletedItems(ctx: Context, eventId: string): Promise<DeletedStoryItem[]> {
  return ctx.db.query(
    `SELECT id, label, name, deleted_at AS "deletedAt" FROM (
       SELECT id, event_id, deleted_at, 'Personnage' AS label, name FROM characters
       UNION ALL SELECT id, event_id, deleted_at, 'Faction', name FROM factions
       UNION ALL SELECT id, event_id, deleted_at, 'Intrigue', title FROM intrigues
       UNION ALL SELECT id, event_id, deleted_at, 'Phase', title FROM game_phases
       UNION ALL SELECT id, event_id, deleted_at, CASE kind WHEN 'OBJECT' THEN 'Objet' WHEN 'CLUE' THEN 'Indice'
         ELSE 'Document' END, title FROM documents
       UNION ALL SELECT id, event_id, deleted_at, 'Pièce jointe', name FROM story_files
       UNION ALL SELECT id, event_id, deleted_at, CASE kind WHEN 'KEY_EVENT' THEN 'Événement clé'
         WHEN 'TWIST' THEN 'Retournement' WHEN 'PLACE' THEN 'Lieu' WHEN 'EQUIPMENT' THEN 'Matériel'
         ELSE 'Prérequis' END, title FROM story_entries
       UNION ALL SELECT r.id, r.event_id, r.deleted_at, 'Relation', a.name || ' ↔ ' || b.name FROM relationships r
         JOIN characters a ON a.id = character_a_id JOIN characters b ON b.id = character_b_id
     ) item WHERE event_id = $1 AND deleted_at IS NOT NULL ORDER BY deleted_at DESC, id `,
    [isId(eventId) ? eventId : null],
  );
}

export async function restoreStoryItem(tx: Transaction, eventId: string, id: string): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  for (const list of isId(id) ? STORY_LISTS : []) {
    const item = await tx.db.findOne<StoryItem>(list.entity, { where: { id, eventId }, withDeleted: true });
    if (!item) continue;
    if (item instanceof Relationship) await requireBothSides(tx, item);
    if (!item.deletedAt) return event;
    await list.restore(tx, item);
    if (list === characters) await outdateHoldersOf(tx, [id]);
    return event;
  }
  throw new Refusal('NOT_FOUND', 'Élément non trouvé dans cet événement');
}
