import type { Transaction } from '../../../kernel/context.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { recordAudit } from '../../audit/index.js';
import { Communication } from '../communication.entity.js';
import { Delivery } from '../deliveries/delivery.entity.js';
import { type Desk, findCommunication } from '../desk.js';
import { isSent } from './channels.js';
import { type Plan, smsLimitProblem } from './plan-delivery.js';
import { queueCopiesByMail, queueCopiesBySms } from './queue-copies.js';

/** Bounds the memory that a long text takes, once written out for each person. */
const COPIES_AT_ONCE = 250;

/** All in one transaction, so that a message leaves for everyone or for nobody. Its desk is locked. */
export async function dispatch(
  tx: Transaction,
  desk: Desk,
  message: Communication,
  plan: Plan,
): Promise<Communication> {
  const { id, eventId } = message;
  const { voice } = plan;
  const isOverLimit = smsLimitProblem(plan) !== undefined;
  for (let start = 0; start < plan.copies.length; start += COPIES_AT_ONCE) {
    const copies = plan.copies.slice(start, start + COPIES_AT_ONCE);
    const mails = await queueCopiesByMail(tx, { desk, message, voice }, copies);
    const texts = await queueCopiesBySms(
      tx,
      eventId,
      copies.map(({ recipient: { userId }, sms }) => ({
        userId,
        sms: isOverLimit && isSent(sms) ? 'OVER_LIMIT' : sms,
      })),
    );
    const deliveries = copies.map(({ recipient: { userId }, values }, index) => ({
      id: newId(),
      communicationId: id,
      userId,
      variables: values,
      sentAt: tx.now,
      ...mails[index],
      ...texts[index],
    }));
    await insertAll(tx.db, Delivery, deliveries);
  }
  await tx.db.update(Communication, id, {
    status: 'SENT',
    senderId: message.senderId,
    sentAt: message.sentAt ?? tx.now,
    recipientCount: message.recipientCount + plan.copies.length,
    senderName: voice.senderName,
    signature: voice.signature,
  });
  if (message.kind !== 'WELCOME')
    await recordAudit(tx, 'communication.sent', { eventId, details: { communicationId: id } });
  return findCommunication(tx, id);
}
