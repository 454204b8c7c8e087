import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { recordAudit } from '../../audit/index.js';
import { readCommunicationSettings } from '../../settings/index.js';
import { smsSegmentsLeft } from '../../sms/index.js';
import type { Communication } from '../communication.entity.js';
import { lockCommunication } from '../desk.js';
import { mailRoutes, smsRoutes } from '../sending/channels.js';
import { findVoice } from '../sending/mail-of.js';
import { smsLimitProblem, smsSegmentsOf } from '../sending/plan-delivery.js';
import { queueCopiesByMail, queueCopiesBySms } from '../sending/queue-copies.js';
import { Delivery } from './delivery.entity.js';
import { deliveriesWithChannels, MAIL_FAILED, SMS_FAILED } from './list-deliveries.js';

/** Not for those who have left the event since, or lost the seat that it was for: the message may hold the venue's address. */
const STILL_THERE = `(CAST(:eventId AS uuid) IS NULL OR :wasForLeavers OR delivery.userId IN (
  SELECT user_id FROM event_standing WHERE event_id = :eventId AND kind <> ALL(:outside)))`;
const OUTSIDE = ['FORMER_REGISTRANT', 'INVITEE', 'GUARDIAN'];

function findFailed(
  tx: Transaction,
  { id, eventId, recipientType, segment }: Communication,
  hasFailed: string,
): Promise<Delivery[]> {
  const wasForSeated =
    segment?.statuses.every((status) => status === 'CONFIRMED') ?? recipientType === 'PARTICIPANTS';
  return deliveriesWithChannels(tx)
    .where({ communicationId: id })
    .andWhere(hasFailed)
    .andWhere(STILL_THERE, {
      eventId,
      outside: wasForSeated ? [...OUTSIDE, 'REGISTRANT'] : OUTSIDE,
      wasForLeavers: segment?.statuses.includes('CANCELLED') ?? false,
    })
    .getMany();
}

async function record(tx: Transaction, deliveries: Delivery[], changes: Partial<Delivery>[]): Promise<void> {
  for (const [index, { id }] of deliveries.entries()) await tx.db.update(Delivery, id, changes[index] ?? {});
}

const userIdsOf = (deliveries: Delivery[]): string[] => deliveries.map(({ userId }) => userId);

/** With the values that each copy was first given, and the address or number of today. */
export async function retryDeliveries(tx: Transaction, id: string): Promise<Communication> {
  const { desk, communication: message } = await lockCommunication(tx, id);
  const { eventId } = message;
  const settings = await readCommunicationSettings(tx, eventId);
  const mails = settings.emailNotifications ? await findFailed(tx, message, MAIL_FAILED) : [];
  const texts = settings.smsNotifications ? await findFailed(tx, message, SMS_FAILED) : [];
  if (mails.length + texts.length === 0)
    throw new Refusal(
      'INVALID_STATE',
      'Aucun échec à réessayer : les personnes désinscrites et les canaux désactivés sont laissés de côté.',
    );

  const mailFor = await mailRoutes(tx, settings, message, userIdsOf(mails));
  const voice = await findVoice(tx, settings, message.senderId);
  const mailed = mails.map(({ userId, variables }) => ({ mail: mailFor(userId), values: variables }));
  await record(tx, mails, await queueCopiesByMail(tx, { desk, message, voice }, mailed));

  const smsFor = await smsRoutes(tx, settings, message, userIdsOf(texts));
  const texted = texts.map(({ userId, variables }) => ({ userId, sms: smsFor(userId, variables) }));
  const overLimit = smsLimitProblem({
    smsSegments: smsSegmentsOf(texted),
    smsSegmentsLeft: await smsSegmentsLeft(tx, eventId),
  });
  if (overLimit) throw new Refusal('LIMIT_REACHED', overLimit);
  await record(tx, texts, await queueCopiesBySms(tx, eventId, texted));

  await recordAudit(tx, 'communication.retried', { eventId, details: { communicationId: id } });
  return message;
}
