import type { Transaction } from '../../../kernel/context.js';
import { LIMITS } from '../../../kernel/limits.js';
import { parseInput } from '../../../kernel/validation.js';
import { lockUser } from '../../accounts/index.js';
import { eventCopied } from '../domain-events.js';
import type { GameEvent } from '../event.entity.js';
import type { DuplicateEventInput } from '../event.inputs.js';
import { lockEvent, rereadEvent } from '../lock-event.js';
import { copyCover } from './cover.js';
import { createEvent } from './create-event.js';
import { eventFields } from './event-fields.js';
import { movedTime } from './move-times.js';

const COPY_SUFFIX = ' (copie)';

export async function duplicateEvent(
  tx: Transaction,
  id: string,
  input: DuplicateEventInput,
): Promise<GameEvent> {
  const changes = parseInput(eventFields.partial(), input);
  await lockUser(tx, tx.requireViewer().id);
  const original = await lockEvent(tx, id);
  const moved = (time: Date | null): Date | null =>
    movedTime(time, original, changes.eventDate ?? null, tx.now);
  const opening = moved(original.registrationOpensAt);
  const closing = changes.registrationDeadline ?? changes.eventDate;
  const fields = {
    ...parseInput(eventFields, original),
    title: original.title.slice(0, LIMITS.titleLength - COPY_SUFFIX.length) + COPY_SUFFIX,
    visibility: 'PRIVATE' as const,
    eventDate: null,
    offersPaused: false,
    registrationOpensAt: opening && closing && opening < closing ? opening : null,
    registrationDeadline: moved(original.registrationDeadline),
    changesDeadline: moved(original.changesDeadline),
  };
  const copy = await createEvent(tx, { ...fields, ...changes });
  await copyCover(tx, original, copy.id);
  await eventCopied.emit(tx, { original, copy });
  return rereadEvent(tx, copy.id);
}
