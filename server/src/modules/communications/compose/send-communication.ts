import { isDeepStrictEqual } from 'node:util';
import { addSeconds } from 'date-fns/addSeconds';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { formatInstant } from '../../../kernel/french.js';
import { recordAudit } from '../../audit/index.js';
import { type Communication, type CommunicationKind, IDLE, type Message } from '../communication.entity.js';
import type { SendCommunicationInput } from '../communication.inputs.js';
import { type Desk, lockDesk } from '../desk.js';
import { dispatch } from '../sending/dispatch.js';
import { dueTimeOf, isScheduled } from '../sending/due-time.js';
import { planDelivery, requireDeliverable } from '../sending/plan-delivery.js';
import { requireSendable } from './problems.js';
import { readMessage } from './read-message.js';
import { findEarlier, storeMessage } from './store-message.js';

const UNDO_SECONDS = 10;

/** A double click, or a request sent again after a lost answer. */
function isRepeat(earlier: Communication, message: Message): boolean {
  return !IDLE.includes(earlier.status) && isDeepStrictEqual({ ...earlier }, { ...earlier, ...message });
}

function requireFutureTime(tx: Transaction, desk: Desk, message: Message): Date | null {
  if (desk?.status === 'CANCELLED')
    throw new Refusal('INVALID_STATE', 'Cet événement est annulé : rien ne peut y être programmé.');
  const dueAt = dueTimeOf(message, desk);
  if (dueAt && dueAt <= tx.now) {
    const when = desk && message.daysBefore !== null ? ` (${formatInstant(dueAt, desk.timeZone)})` : '';
    throw invalidFields({ schedule: `Ce moment est déjà passé${when} : choisissez-en un à venir.` });
  }
  return dueAt;
}

export async function sendCommunication(
  tx: Transaction,
  input: SendCommunicationInput,
  kind: CommunicationKind = 'MANUAL',
): Promise<Communication> {
  const desk = await lockDesk(tx, input.eventId);
  const earlier = await findEarlier(tx, input);
  const message = await readMessage(tx, desk, input);
  if (earlier && isRepeat(earlier, message)) return earlier;
  await requireSendable(tx, desk, message);

  if (isScheduled(message)) {
    if (message.recipientType === 'CHOSEN' && message.userIds.length === 0)
      throw invalidFields({ userIds: 'Choisissez au moins une personne.' });
    const dueAt = requireFutureTime(tx, desk, message);
    const scheduled = await storeMessage(tx, input, earlier, message, { status: 'SCHEDULED', dueAt });
    await recordAudit(tx, 'communication.scheduled', {
      eventId: message.eventId,
      details: { communicationId: scheduled.id },
    });
    return scheduled;
  }

  if (message.campaignId !== null)
    throw invalidFields({ schedule: 'Un message de campagne doit être programmé.' });
  const plan = await planDelivery(tx, desk, { ...message, kind });
  requireDeliverable(message, plan);
  const dueAt = addSeconds(tx.now, UNDO_SECONDS);
  const stored = await storeMessage(tx, input, earlier, message, { status: 'SENDING', dueAt, kind });
  return input.isUndoable ? stored : dispatch(tx, desk, stored, plan);
}

export async function saveDraft(tx: Transaction, input: SendCommunicationInput): Promise<Communication> {
  const desk = await lockDesk(tx, input.eventId);
  const earlier = await findEarlier(tx, input);
  return storeMessage(tx, input, earlier, await readMessage(tx, desk, input), { status: 'DRAFT' });
}
