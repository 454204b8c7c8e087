import type { Context } from '../../../kernel/context.js';
import { findMailboxes, type Mailbox } from '../../accounts/index.js';
import type { SettingsInForce } from '../../settings/index.js';
import { fitSms, type SmsText } from '../../sms/index.js';
import type { Communication, Texts } from '../communication.entity.js';
import type { MailSkip, SmsSkip } from '../deliveries/delivery.entity.js';
import { fillTexts, type Values } from '../variables/syntax.js';

export type Outgoing = Texts & Pick<Communication, 'kind' | 'isUrgent' | 'senderId'>;
export type AddressedSms = SmsText & { phone: string };

/** A route is an address, or else the reason why there is none. */
export function isSent<Route extends object>(route: Route | string | null): route is Route {
  return typeof route === 'object' && route !== null;
}

/** How each of these people is mailed, or why they are not. */
export async function mailRoutes(
  ctx: Context,
  settings: SettingsInForce,
  { kind, isUrgent }: Outgoing,
  userIds: string[],
): Promise<(userId: string) => Mailbox | MailSkip> {
  if (kind === 'ALERT') return () => 'ALREADY_TOLD';
  if (!settings.emailNotifications) return () => 'SWITCHED_OFF';
  const mailboxes = await findMailboxes(
    ctx,
    userIds,
    isUrgent && settings.urgentAlerts ? undefined : 'ANNOUNCEMENTS',
  );
  const byUser = new Map(mailboxes.map((mailbox) => [mailbox.id, mailbox.obstacle ?? mailbox]));
  return (userId) => byUser.get(userId) ?? 'NO_ADDRESS';
}

/** A child with no account is reached on their guardian's phone, under their guardian's consent. */
async function findPhones(ctx: Context, userIds: string[]): Promise<Map<string, string>> {
  const rows = await ctx.db.query<{ id: string; phone: string }[]>(
    `SELECT person.id, phone FROM users person
     JOIN users holder ON holder.id = CASE WHEN person.email IS NULL THEN person.guardian_id ELSE person.id END
     JOIN profiles ON user_id = holder.id
     WHERE person.id = ANY($1) AND holder.status = 'ACTIVE' AND holder.sms_consent_at IS NOT NULL AND phone IS NOT NULL`,
    [userIds],
  );
  return new Map(rows.map(({ id, phone }) => [id, phone]));
}

/** The same by SMS. Call the result once per person: one phone gets one text once. */
export async function smsRoutes(
  ctx: Context,
  settings: SettingsInForce,
  { smsText }: Outgoing,
  userIds: string[],
): Promise<(userId: string, values: Values) => AddressedSms | SmsSkip | null> {
  if (smsText === null) return () => null;
  if (!settings.smsNotifications) return () => 'SWITCHED_OFF';
  const phones = await findPhones(ctx, userIds);
  const sent = new Set<string>();
  return (userId, values) => {
    const phone = phones.get(userId);
    if (!phone) return 'NO_CONSENT';
    const text = fillTexts({ subject: '', content: '', format: 'TEXT', smsText }, values).smsText?.trim();
    if (!text) return 'EMPTY';
    if (sent.has(phone + text)) return 'SAME_PHONE';
    sent.add(phone + text);
    return { phone, ...fitSms(text) };
  };
}
