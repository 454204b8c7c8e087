import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { recordAudit } from '../../audit/index.js';
import { Communication, IDLE } from '../communication.entity.js';
import { findCommunication, lockCommunication } from '../desk.js';
import { alreadyLeft } from './store-message.js';

export async function cancelCommunication(tx: Transaction, id: string): Promise<Communication> {
  const { communication } = await lockCommunication(tx, id);
  const { status, version, eventId } = communication;
  if (status === 'SENT') throw alreadyLeft();
  if (IDLE.includes(status)) return communication;
  if (status === 'SENDING')
    await tx.db.update(Communication, id, { status: 'DRAFT', dueAt: null, version: version + 1 });
  else {
    await tx.db.update(Communication, id, { status: 'CANCELLED', version: version + 1 });
    await recordAudit(tx, 'communication.cancelled', { eventId, details: { communicationId: id } });
  }
  return findCommunication(tx, id);
}

export async function deleteCommunication(tx: Transaction, id: string): Promise<string> {
  const { status } = (await lockCommunication(tx, id)).communication;
  if (status === 'SENT') throw alreadyLeft();
  if (!IDLE.includes(status))
    throw new Refusal('INVALID_STATE', 'Annulez l’envoi de ce message avant de le supprimer.');
  await tx.db.delete(Communication, id);
  return id;
}
