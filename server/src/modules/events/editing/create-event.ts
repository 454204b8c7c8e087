import type { Transaction } from '../../../kernel/context.js';
import { newId } from '../../../kernel/rows.js';
import { parseInput, withoutNulls } from '../../../kernel/validation.js';
import { lockUser } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { eventCreated } from '../domain-events.js';
import { GameEvent } from '../event.entity.js';
import type { CreateEventInput } from '../event.inputs.js';
import { rereadEvent } from '../lock-event.js';
import { creationRefusal } from './creation-rights.js';
import { EVENT_DEFAULTS, eventFields, requireCoherentFields } from './event-fields.js';

export async function createEvent(tx: Transaction, input: CreateEventInput): Promise<GameEvent> {
  const { id: ownerId } = tx.requireViewer();
  // Two creations by one person take turns, so they cannot both use the last of the quota.
  await lockUser(tx, ownerId);
  const refusal = await creationRefusal(tx);
  if (refusal) throw refusal;

  const fields = parseInput(eventFields, { ...EVENT_DEFAULTS, ...withoutNulls(input) });
  requireCoherentFields(fields, input);
  const id = newId();
  await tx.db.insert(GameEvent, {
    ...fields,
    id,
    ownerId,
    creatorId: ownerId,
    status: 'PLANNED',
    createdAt: tx.now,
  });
  const event = await rereadEvent(tx, id);
  await recordAudit(tx, 'event.created', { eventId: id });
  await eventCreated.emit(tx, event);
  return event;
}
