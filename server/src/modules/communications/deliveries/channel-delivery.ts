import { Field, ObjectType } from 'type-graphql';
import { Any } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { type LoadingContext, rowLoader } from '../../../kernel/loaders.js';
import type { SmsFailure } from '../../../kernel/ports.js';
import { Mail } from '../../mail/index.js';
import { Sms } from '../../sms/index.js';
import type { Delivery, MailSkip, SmsSkip } from './delivery.entity.js';

const DeliveryStatusEnum = graphqlEnum('DeliveryStatus', ['QUEUED', 'ACCEPTED', 'FAILED', 'NOT_SENT']);

@ObjectType()
export class ChannelDelivery {
  @Field(() => DeliveryStatusEnum) status!: keyof typeof DeliveryStatusEnum;
  @Field(() => String, { nullable: true }) reason!: string | null;
}

const MAIL_SKIPS: Record<MailSkip, string> = {
  SWITCHED_OFF: 'Les e-mails étaient désactivés dans les paramètres.',
  NO_ADDRESS: 'Cette personne n’a pas d’adresse e-mail.',
  UNSUBSCRIBED: 'Cette personne ne reçoit plus les annonces par e-mail.',
  SUSPENDED: 'Ce compte ne reçoit pas d’e-mails.',
  ALREADY_TOLD: 'Un autre e-mail annonce déjà ce changement.',
};

const SMS_REASONS: Record<SmsSkip | SmsFailure, string> = {
  SWITCHED_OFF: 'Les SMS étaient désactivés dans les paramètres.',
  NO_CONSENT: 'Cette personne n’a pas accepté les SMS.',
  SAME_PHONE: 'Ce numéro reçoit déjà le même SMS pour un proche.',
  EMPTY: 'Le texte était vide pour cette personne.',
  OVER_LIMIT: 'La limite quotidienne de SMS de l’événement était atteinte.',
  REFUSED: 'Le fournisseur a refusé ce numéro ou ce texte.',
  BAD_KEY: 'Le fournisseur a refusé la clé du site.',
  NO_CREDIT: 'Le site n’a plus de crédit chez le fournisseur.',
  BUSY: 'Le fournisseur était surchargé.',
  UNREACHABLE: 'Le fournisseur était injoignable.',
  NO_ANSWER: 'Le fournisseur n’a pas répondu. Ce SMS est peut-être parti.',
};

const MAIL_REJECTIONS: Record<string, string> = {
  '550': 'Adresse inconnue ou refusée',
  '552': 'Boîte pleine ou message trop lourd',
  '553': 'Adresse mal formée',
};

const RETRIED = ' Un nouvel essai est prévu.';

/** In our own words: the server's quote the address, which not all of the team may read. */
function mailReason({ status, replyCode, lastError }: Mail): string | null {
  if (status === 'SENT' || lastError === null) return null;
  const code = replyCode ? ` (code ${replyCode})` : '';
  if (status === 'REJECTED')
    return `${MAIL_REJECTIONS[replyCode ?? ''] ?? 'Message refusé par le serveur d’e-mails'}${code}.`;
  const cause = replyCode
    ? `Le serveur d’e-mails a repoussé l’envoi${code}.`
    : 'Le serveur d’e-mails était injoignable.';
  return cause + (status === 'QUEUED' ? RETRIED : ' Les essais sont épuisés.');
}

const STATUSES = { QUEUED: 'QUEUED', SENT: 'ACCEPTED', REJECTED: 'FAILED', FAILED: 'FAILED' } as const;

const loadMail = rowLoader(
  (ctx, ids) =>
    ctx.db.find(Mail, {
      select: { id: true, status: true, replyCode: true, lastError: true },
      where: { id: Any(ids) },
    }),
  ({ id }) => id,
);
const loadSms = rowLoader(
  (ctx, ids) => ctx.db.findBy(Sms, { id: Any(ids) }),
  ({ id }) => id,
);

export async function mailDeliveryOf(
  ctx: LoadingContext,
  { mailId, mailSkip }: Delivery,
): Promise<ChannelDelivery> {
  const mail = mailId === null ? null : await loadMail(ctx, mailId);
  if (mail) return { status: STATUSES[mail.status], reason: mailReason(mail) };
  return {
    status: 'NOT_SENT',
    reason: mailSkip ? MAIL_SKIPS[mailSkip] : 'Aucun e-mail n’est enregistré pour cette personne.',
  };
}

export async function smsDeliveryOf(
  ctx: LoadingContext,
  { smsId, smsSkip }: Delivery,
): Promise<ChannelDelivery | null> {
  const sms = smsId === null ? null : await loadSms(ctx, smsId);
  if (!sms) return smsSkip && { status: 'NOT_SENT', reason: SMS_REASONS[smsSkip] };
  return {
    status: STATUSES[sms.status],
    reason: sms.failure && SMS_REASONS[sms.failure] + (sms.status === 'QUEUED' ? RETRIED : ''),
  };
}
