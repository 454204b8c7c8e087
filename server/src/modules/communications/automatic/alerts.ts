import type { Transaction } from '../../../kernel/context.js';
import { type EventUpdate, isOver } from '../../events/index.js';
import { readCommunicationSettings } from '../../settings/index.js';
import { segmentOf } from '../audience/segment.js';
import { insertMessage } from '../compose/store-message.js';
import { isSent } from '../sending/channels.js';
import { dispatch } from '../sending/dispatch.js';
import { planDelivery } from '../sending/plan-delivery.js';
import { automaticMessage } from './automatic-message.js';

function newsOf({
  before,
  after,
  notifyRegistrants,
}: EventUpdate): [subject: string, text: string] | undefined {
  if (after.status === 'CANCELLED')
    return before.status === 'CANCELLED' ? undefined : ['Événement annulé', 'est annulé.'];
  if (before.status === 'CANCELLED') return ['Événement rétabli', 'aura finalement lieu.'];
  const hasMoved =
    before.eventDate?.getTime() !== after.eventDate?.getTime() || before.location !== after.location;
  return notifyRegistrants && hasMoved
    ? ['Changement de programme', 'change de date ou de lieu.']
    : undefined;
}

/** The registrants are mailed in any case. This adds an SMS for those who agreed to them. */
export async function alertRegistrants(tx: Transaction, update: EventUpdate): Promise<void> {
  const { after: event } = update;
  const news = newsOf(update);
  if (!news || isOver(event, tx.now)) return;
  const { urgentAlerts, smsNotifications } = await readCommunicationSettings(tx, event.id);
  if (!urgentAlerts || !smsNotifications) return;

  const [subject, text] = news;
  const content = `L’événement «\u00a0{{événement}}\u00a0» ${text} Détails\u00a0: {{lien événement}}`;
  const message = automaticMessage({
    eventId: event.id,
    senderId: tx.viewer?.id ?? event.ownerId,
    subject,
    content,
    smsText: content,
    isUrgent: true,
    recipientType: 'SEGMENT',
    segment: segmentOf({ statuses: ['CONFIRMED', 'PENDING'] }),
  });
  const plan = await planDelivery(tx, event, { ...message, kind: 'ALERT' });
  const copies = plan.copies.filter(({ sms }) => isSent(sms));
  if (copies.length === 0) return;
  await dispatch(tx, event, await insertMessage(tx, message, { status: 'SENT', kind: 'ALERT' }), {
    ...plan,
    copies,
  });
}
