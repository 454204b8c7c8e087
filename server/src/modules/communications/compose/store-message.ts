import { IsNull, Not } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { newId } from '../../../kernel/rows.js';
import { isId, requireCurrentVersion } from '../../../kernel/validation.js';
import { Communication, type Message } from '../communication.entity.js';
import type { SendCommunicationInput } from '../communication.inputs.js';
import { findCommunication } from '../desk.js';

type State = Pick<Communication, 'status'> &
  Partial<Pick<Communication, 'dueAt' | 'kind' | 'id' | 'skipReason'>>;

export function alreadyLeft(): Refusal {
  return new Refusal('INVALID_STATE', 'Ce message est déjà parti.');
}

/** The message that `input.id` names, if it exists yet. */
export async function findEarlier(
  tx: Transaction,
  { id, eventId = null }: SendCommunicationInput,
): Promise<Communication | null> {
  if (id == null) return null;
  if (!isId(id)) throw invalidFields({ id: 'L’identifiant du message doit être un UUID.' });
  const earlier = await tx.db.findOneBy(Communication, { id });
  if (earlier && earlier.eventId !== eventId) throw new Refusal('NOT_FOUND', 'Message non trouvé');
  return earlier;
}

export async function insertMessage(tx: Transaction, message: Message, state: State): Promise<Communication> {
  const id = state.id ?? newId();
  await tx.db.insert(Communication, { ...message, ...state, id, recipientCount: 0, createdAt: tx.now });
  return findCommunication(tx, id);
}

/** Replaces `earlier`, or adds a message. Its desk is locked. */
export async function storeMessage(
  tx: Transaction,
  input: SendCommunicationInput,
  earlier: Communication | null,
  message: Message,
  state: State,
): Promise<Communication> {
  if (!earlier) {
    const unsent = await tx.db.countBy(Communication, {
      eventId: message.eventId ?? IsNull(),
      status: Not('SENT'),
    });
    if (state.status !== 'SENDING')
      requireRoom(unsent, LIMITS.unsentMessagesPerEvent, 'messages non envoyés');
    return insertMessage(tx, message, { ...state, id: input.id ?? undefined });
  }
  if (earlier.status === 'SENT') throw alreadyLeft();
  if (earlier.status === 'SENDING')
    throw new Refusal(
      'INVALID_STATE',
      'Ce message est en train de partir : annulez son envoi pour le modifier.',
    );
  requireCurrentVersion(earlier, input.version);
  await tx.db.update(Communication, earlier.id, {
    ...message,
    kind: 'MANUAL',
    dueAt: null,
    skipReason: null,
    ...state,
    version: earlier.version + 1,
  });
  return findCommunication(tx, earlier.id);
}
