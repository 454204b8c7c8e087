import { z } from 'zod';
import { satisfies } from '../../kernel/access.js';
import type { Transaction } from '../../kernel/context.js';
import { forbidden, invalidFields } from '../../kernel/errors.js';
import { counted } from '../../kernel/french.js';
import { parseInput, requireCurrentVersion } from '../../kernel/validation.js';
import { recordAudit } from '../audit/index.js';
import { eventUpdated } from './domain-events.js';
import { eventFields } from './event-fields.js';
import { hasStarted } from './event-state.js';
import { EventStatusEnum, GameEvent } from './event.entity.js';
import type { UpdateEventInput } from './event.inputs.js';
import { lockEvent, rereadEvent } from './lock-event.js';

const changesSchema = eventFields
  .extend({ status: z.enum(EventStatusEnum, 'Le statut est obligatoire.') })
  .partial();

function checkChanges(tx: Transaction, before: GameEvent, changes: z.output<typeof changesSchema>): void {
  const { status = before.status, eventDate = before.eventDate, maxParticipants } = changes;
  if (maxParticipants && maxParticipants < before.heldSeats) {
    const held = counted(before.heldSeats, 'place déjà prise', 'places déjà prises');
    throw invalidFields({ maxParticipants: `La limite ne peut pas descendre sous les ${held}.` });
  }
  if (status === 'COMPLETED' && !hasStarted({ eventDate }, tx.now)) {
    throw invalidFields({ status: 'Un événement ne peut être terminé que si son début est passé.' });
  }
  const isReinstated = before.status === 'CANCELLED' && status !== 'CANCELLED';
  if (isReinstated && !satisfies(tx.viewer, { requires: ['OWNER'] }, { eventIds: [before.id] })) {
    throw forbidden('Seul le propriétaire peut rétablir un événement annulé.');
  }
}

export async function updateEvent(tx: Transaction, id: string, input: UpdateEventInput): Promise<GameEvent> {
  const changes = parseInput(changesSchema, input);
  const before = await lockEvent(tx, id);
  requireCurrentVersion(before, input.version);
  checkChanges(tx, before, changes);

  await tx.db.update(GameEvent, id, { ...changes, version: before.version + 1 });
  await recordAudit(tx, 'event.updated', { eventId: id, details: { fields: Object.keys(changes) } });
  await eventUpdated.emit(tx, { before, after: await rereadEvent(tx, id) });
  return rereadEvent(tx, id);
}
