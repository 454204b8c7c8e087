import { Any } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import type { Gender } from '../characters/character.entity.js';
import { Assignment } from './assignment.entity.js';

/** In bulk and unchecked, in a locked event. Returns the ids of the assignments begun. */
export async function changeCast(
  tx: Transaction,
  eventId: string,
  endedIds: string[],
  started: { characterId: string; registrationId: string; gender?: Gender | null }[],
): Promise<string[]> {
  await tx.db.update(Assignment, { id: Any(endedIds) }, { endedAt: tx.now });
  const rows = started.map((one) => ({ ...one, id: newId(), eventId, createdAt: tx.now }));
  await insertAll(tx.db, Assignment, rows);
  return rows.map(({ id }) => id);
}

/** The same players get the same characters back, with the sheets that they held. */
export async function revertCast(
  tx: Transaction,
  { startedIds, endedIds }: { startedIds: string[]; endedIds: string[] },
): Promise<void> {
  await tx.db.update(Assignment, { id: Any(startedIds) }, { endedAt: tx.now });
  await tx.db.update(Assignment, { id: Any(endedIds) }, { endedAt: null });
}
