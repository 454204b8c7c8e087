import { Any, type EntityTarget } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { invalidFields } from '../../kernel/errors.js';
import { isId } from '../../kernel/validation.js';
import { type GameEvent, lockEvent } from '../events/index.js';
import type { StoryItem } from './story-item.js';

/** `ids` are all in one of `lists`, and take the positions that they hold between them. */
export async function reorderItems(
  tx: Transaction,
  eventId: string,
  ids: string[],
  lists: { entity: EntityTarget<StoryItem> }[],
): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  for (const { entity } of lists) {
    const rows = await tx.db.find(entity, {
      select: { id: true, position: true },
      where: { eventId, id: Any(ids.filter(isId)) },
      order: { position: 'ASC' },
    });
    if (rows.length !== ids.length) continue;
    await tx.db.query(
      `UPDATE ${tx.db.getRepository(entity).metadata.tableName} item SET position = moved.position
       FROM unnest($1::uuid[], $2::integer[]) AS moved (id, position) WHERE item.id = moved.id`,
      [ids, rows.map(({ position }) => position)],
    );
    return event;
  }
  throw invalidFields({
    ids: 'Un de ces éléments a été supprimé, est cité deux fois ou n’est pas de cette liste.',
  });
}
