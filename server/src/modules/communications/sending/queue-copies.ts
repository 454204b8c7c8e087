import type { Transaction } from '../../../kernel/context.js';
import { queueMails } from '../../mail/index.js';
import { queueSms } from '../../sms/index.js';
import type { Delivery } from '../deliveries/delivery.entity.js';
import type { Values } from '../variables/syntax.js';
import { isSent } from './channels.js';
import { type Mailing, mailOf } from './mail-of.js';
import type { RoutedCopy } from './plan-delivery.js';

// Each of these returns its part of the delivery record, in the order given.

export async function queueCopiesByMail(
  tx: Transaction,
  mailing: Mailing,
  copies: { mail: RoutedCopy['mail']; values: Values }[],
): Promise<Pick<Delivery, 'mailId' | 'mailSkip'>[]> {
  const drafts = copies.flatMap(({ mail, values }) =>
    isSent(mail) ? mailOf(tx.config, mailing, mail, values) : [],
  );
  const ids = (await queueMails(tx, drafts, mailing.message.isUrgent ? 'PRESSING' : 'NEWS')).reverse();
  return copies.map(({ mail }) =>
    isSent(mail) ? { mailId: ids.pop() ?? null, mailSkip: null } : { mailId: null, mailSkip: mail },
  );
}

export async function queueCopiesBySms(
  tx: Transaction,
  eventId: string | null,
  copies: { userId: string; sms: RoutedCopy['sms'] }[],
): Promise<Pick<Delivery, 'smsId' | 'smsSkip'>[]> {
  const drafts = copies.flatMap(({ userId, sms }) =>
    isSent(sms) ? { userId, eventId, phone: sms.phone, text: sms.text, segments: sms.segments } : [],
  );
  const ids = (await queueSms(tx, drafts)).reverse();
  return copies.map(({ sms }) =>
    isSent(sms) ? { smsId: ids.pop() ?? null, smsSkip: null } : { smsId: null, smsSkip: sms },
  );
}
