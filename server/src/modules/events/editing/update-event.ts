import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Transaction } from '../../../kernel/context.js';
import { forbidden, invalidFields, Refusal } from '../../../kernel/errors.js';
import { counted } from '../../../kernel/french.js';
import { optionalText, parseInput, requireCurrentVersion } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { eventUpdated } from '../domain-events.js';
import { hasStarted } from '../event-state.js';
import { EventStatusEnum, GameEvent } from '../event.entity.js';
import type { UpdateEventInput } from '../event.inputs.js';
import { lockEvent, rereadEvent } from '../lock-event.js';
import { eventFields, LONG_TEXT_FIELDS, requireCoherentFields } from './event-fields.js';
import { movedOpening, movedTime } from './move-times.js';

const changesSchema = eventFields
  .extend({ status: z.enum(EventStatusEnum, 'Le statut est obligatoire.') })
  .partial();
type Changes = z.output<typeof changesSchema>;

export type EditableField = keyof Changes;
/** What the journal keeps of an edit: each field's former and new value, or nothing for a long text. */
export type JournalledChanges = Partial<Record<EditableField, [] | [before: unknown, after: unknown]>>;

const SEATING_RULES = [
  'registrationOpensAt',
  'registrationMode',
  'hasWaitingList',
  'offersPaused',
  'changesDeadline',
];

function checkChanges(tx: Transaction, before: GameEvent, changes: Changes): void {
  const { status = before.status, eventDate = before.eventDate, maxParticipants } = changes;
  if (maxParticipants && maxParticipants < before.heldSeats) {
    const held = counted(before.heldSeats, 'place déjà prise', 'places déjà prises');
    throw invalidFields({ maxParticipants: `La limite ne peut pas descendre sous les ${held}.` });
  }
  if (before.highestPriceCents !== null && (changes.priceCents ?? before.priceCents) !== before.priceCents) {
    throw invalidFields({ priceCents: 'Cet événement a des tarifs : modifiez leur prix dans sa gestion.' });
  }
  if (before.hiddenReason !== null && (changes.visibility ?? 'PRIVATE') !== 'PRIVATE') {
    throw invalidFields({
      visibility: `Un administrateur a masqué cet événement, qui reste privé. Motif : ${before.hiddenReason}`,
    });
  }
  requireCoherentFields({ ...before, ...changes }, changes);
  if (status === 'COMPLETED' && !hasStarted({ eventDate }, tx.now)) {
    const field = changes.status ? 'status' : 'eventDate';
    throw invalidFields({ [field]: 'Un événement ne peut être terminé que si son début est passé.' });
  }
  const isReinstated = before.status === 'CANCELLED' && status !== 'CANCELLED';
  if (isReinstated && !hasTeamRights(tx.viewer, before.id, 'OWNER')) {
    throw forbidden('Seul le propriétaire peut rétablir un événement annulé.');
  }
}

async function journal(tx: Transaction, before: GameEvent, changes: Changes): Promise<void> {
  const changed: JournalledChanges = {};
  for (const field of Object.keys(changes) as EditableField[]) {
    if (isDeepStrictEqual(before[field], changes[field])) continue;
    changed[field] = LONG_TEXT_FIELDS.includes(field) ? [] : [before[field], changes[field]];
  }
  if (Object.keys(changed).length === 0) return;
  await recordAudit(tx, 'event.updated', { eventId: before.id, details: { changed } });
}

async function applyChanges(
  tx: Transaction,
  before: GameEvent,
  changes: Changes,
  { notifyRegistrants = false, message = before.cancellationMessage },
): Promise<GameEvent> {
  checkChanges(tx, before, changes);
  const cancellationMessage = (changes.status ?? before.status) === 'CANCELLED' ? message : null;
  await tx.db.update(GameEvent, before.id, { ...changes, cancellationMessage, version: before.version + 1 });
  await journal(tx, before, changes);
  await eventUpdated.emit(tx, { before, after: await rereadEvent(tx, before.id), notifyRegistrants });
  return rereadEvent(tx, before.id);
}

function followStart(before: GameEvent, start: Date | null, now: Date): Changes {
  const { eventDate, registrationOpensAt: opening, registrationDeadline: deadline } = before;
  if (!eventDate) return {};
  // Bringing the date forward must not close registration unseen.
  const earliest = deadline && deadline > now ? now : undefined;
  return {
    registrationOpensAt: movedOpening(opening, before, start, now),
    registrationDeadline: movedTime(deadline, before, start, earliest),
    changesDeadline: movedTime(before.changesDeadline, before, start),
  };
}

export async function updateEvent(tx: Transaction, id: string, input: UpdateEventInput): Promise<GameEvent> {
  const changes = parseInput(changesSchema, input);
  const before = await lockEvent(tx, id);
  requireCurrentVersion(before, input.version);
  const managesSeats = hasTeamRights(tx.viewer, id, 'ORGANIZER', 'PARTICIPANTS');
  if (!managesSeats && SEATING_RULES.some((name) => name in changes)) {
    throw forbidden('Les règles d’inscription relèvent de qui gère les participants.');
  }
  if ('sensitiveRetentionDays' in changes && !hasTeamRights(tx.viewer, id, 'ORGANIZER', 'HEALTH')) {
    throw forbidden('Le délai d’effacement relève de qui a accès aux données de santé.');
  }
  const moved = changes.eventDate === undefined ? {} : followStart(before, changes.eventDate, tx.now);
  return applyChanges(
    tx,
    before,
    { ...moved, ...changes },
    { notifyRegistrants: input.notifyRegistrants ?? false },
  );
}

const cancellationSchema = z.object({ message: optionalText('Le message', 5_000) });

export async function cancelEvent(tx: Transaction, id: string, text?: string | null): Promise<GameEvent> {
  const { message = null } = parseInput(cancellationSchema, { message: text });
  const before = await lockEvent(tx, id);
  if (before.status === 'CANCELLED') throw new Refusal('INVALID_STATE', 'Cet événement est déjà annulé.');
  return applyChanges(tx, before, { status: 'CANCELLED' }, { message });
}
