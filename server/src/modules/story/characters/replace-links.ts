import type { EntityTarget, ObjectLiteral } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { insertAll } from '../../../kernel/rows.js';
import { requireCharacters } from './require-characters.js';

/**
 * Replaces the rows that link one item, `holder`, to characters. Those of a deleted character stay, since it
 * may come back. A refusal is on `field`.
 */
export async function replaceLinks(
  tx: Transaction,
  entity: EntityTarget<ObjectLiteral>,
  holder: { eventId: string } & Record<string, string>,
  links: { characterId: string }[],
  field: string,
): Promise<void> {
  await requireCharacters(
    tx,
    holder.eventId,
    links.map(({ characterId }) => characterId),
    field,
  );
  await tx.db
    .createQueryBuilder()
    .delete()
    .from(entity)
    .where(holder)
    .andWhere('(SELECT deleted_at IS NULL FROM characters WHERE id = character_id)')
    .execute();
  await insertAll(
    tx.db,
    entity,
    links.map((link, position) => ({ ...link, ...holder, position })),
  );
}

const HOLDERS = [
  ['intrigues', 'intrigue_parts', 'intrigue_id'],
  ['factions', 'memberships', 'faction_id'],
  ['game_phases', 'appearances', 'phase_id'],
];

/** For links that appear behind an editor's back: its next save would drop them, so it must get a conflict. */
export async function outdateHoldersOf(tx: Transaction, characterIds: string[]): Promise<void> {
  for (const [table, links, column] of HOLDERS) {
    await tx.db.query(
      `UPDATE ${table} SET version = version + 1 WHERE id IN (SELECT ${column} FROM ${links} WHERE character_id = ANY($1))`,
      [characterIds],
    );
  }
  await tx.db.query(
    'UPDATE documents SET version = version + 1 WHERE character_ids && $1::uuid[] OR holder_id = ANY($1)',
    [characterIds],
  );
}
