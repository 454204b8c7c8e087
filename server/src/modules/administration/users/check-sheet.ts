import { Field, ObjectType } from 'type-graphql';
import { MoreThanOrEqual } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { typeset } from '../../../kernel/french.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { findMailboxes, mailUsers, type User } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { requireVisibleEvent } from '../../events/index.js';
import { Mail } from '../../mail/index.js';
import { findRegistration, type Registration } from '../../registrations/index.js';
import { readCommunicationSettings } from '../../settings/index.js';
import { findEventSheets, liveAssignments } from '../../story/index.js';
import { findLiveUser, lockTarget } from './lock-target.js';
import { kindOf } from './managed-user.js';

/** In the order that a sheet meets them on its way. None names a character: the admin may be playing. */
const EXPLANATIONS = {
  NO_SEAT: 'L’inscription n’est pas confirmée, et seule une place confirmée reçoit un personnage.',
  NOT_CAST: 'L’équipe ne lui a encore attribué aucun personnage.',
  NOT_PUBLISHED: 'Un personnage lui est attribué, mais l’équipe n’en a pas publié la fiche, ou l’a retirée.',
  NO_ADDRESS:
    'La fiche est publiée, mais l’équipe a inscrit cette personne sans adresse e-mail. Ajoutez-en une à son inscription, puis invitez-la.',
  UNCLAIMED:
    'La fiche est publiée, mais l’inscription a été saisie par l’équipe et n’est liée à aucun compte. La personne doit l’accepter : renvoyez-lui l’invitation, ou fusionnez cette inscription avec son compte.',
  SUSPENDED: 'La fiche est publiée, mais le compte qui doit l’ouvrir est suspendu.',
  TEASER_ONLY: 'La personne a ouvert la présentation de son personnage. La fiche complète n’est pas publiée.',
  READ: 'La fiche est publiée, et sa dernière version a été ouverte.',
  MUTED:
    'La fiche l’attend sur le site, mais aucun e-mail ne l’a annoncée : la personne a coupé les e-mails de fiches, ou désactivé son compte.',
  MAILS_OFF:
    'La fiche l’attend sur le site, mais l’équipe a choisi de ne pas annoncer les fiches par e-mail.',
  NOT_MAILED: 'La fiche l’attend sur le site, mais aucun e-mail ne l’a annoncée à ce compte.',
  MAIL_FAILED:
    'La fiche l’attend sur le site, mais son e-mail n’a pas pu être remis. La cause figure dans ses e-mails récents.',
  MAIL_QUEUED: 'La fiche l’attend sur le site, et son e-mail est encore en file d’attente.',
  NO_MAIL_SERVER:
    'La fiche l’attend sur le site, mais aucun e-mail ne part, faute de serveur d’envoi. Transmettez-lui le lien vous-même, et demandez à l’hébergeur de régler SMTP_URL.',
  MAIL_SENT:
    'La fiche l’attend sur le site, et son e-mail est parti. Il est peut-être dans ses courriers indésirables.',
};

type Finding = keyof typeof EXPLANATIONS;
const FindingEnum = graphqlEnum('SheetFinding', Object.keys(EXPLANATIONS) as Finding[]);

/** With these, a link would lead to no sheet. */
const OUT_OF_REACH: Finding[] = [
  'NO_SEAT',
  'NOT_CAST',
  'NOT_PUBLISHED',
  'NO_ADDRESS',
  'UNCLAIMED',
  'SUSPENDED',
];
const LINK_SUBJECT = 'Le lien vers votre fiche';

@ObjectType()
export class SheetCheck {
  @Field(() => FindingEnum) finding!: Finding;
  @Field(() => String) explanation!: string;
  @Field(() => String, { nullable: true }) path!: string | null;
}

/** The mail written with the sheet, or a link sent since. */
function findSheetMail(ctx: Context, userId: string, publishedAt: Date): Promise<Mail | null> {
  return ctx.db
    .createQueryBuilder(Mail, 'mail')
    .where({ userId, createdAt: MoreThanOrEqual(publishedAt) })
    .andWhere('(mail.createdAt = :publishedAt OR starts_with(mail.subject, :subject))', {
      publishedAt,
      subject: LINK_SUBJECT,
    })
    .orderBy('mail.createdAt', 'DESC')
    .limit(1)
    .getOne();
}

async function followMail(ctx: Context, { userId, eventId }: Registration, since: Date): Promise<Finding> {
  const mail = await findSheetMail(ctx, userId, since);
  if (mail?.status === 'SENT') return ctx.config.smtpUrl === undefined ? 'NO_MAIL_SERVER' : 'MAIL_SENT';
  if (mail) return mail.status === 'QUEUED' ? 'MAIL_QUEUED' : 'MAIL_FAILED';
  const [mailbox] = await findMailboxes(ctx, [userId], 'SHEETS');
  if (mailbox?.obstacle === 'UNSUBSCRIBED') return 'MUTED';
  return (await readCommunicationSettings(ctx, eventId)).assignmentNotifications ? 'NOT_MAILED' : 'MAILS_OFF';
}

async function followSheet(ctx: Context, registration: Registration, user: User): Promise<Finding> {
  const { id, eventId, status } = registration;
  if (status !== 'CONFIRMED') return 'NO_SEAT';
  const roles = await liveAssignments(ctx, 'registrationId', [id]);
  if (roles.length === 0) return 'NOT_CAST';
  const sheets = (await findEventSheets(ctx, eventId)).filter(({ registrationId }) => registrationId === id);
  if (sheets.length < roles.length) return 'NOT_PUBLISHED';

  if (kindOf(user) === 'UNCLAIMED') return user.contactEmail ? 'UNCLAIMED' : 'NO_ADDRESS';
  const reader =
    kindOf(user) === 'CHILD' && user.guardianId ? await findLiveUser(ctx, user.guardianId) : user;
  if (reader.status === 'SUSPENDED') return 'SUSPENDED';
  const unread = sheets.filter(({ isRead }) => !isRead).map(({ publishedAt }) => publishedAt.getTime());
  if (unread.length > 0) return followMail(ctx, registration, new Date(Math.max(...unread)));
  return sheets.some(({ stage }) => stage === 'TEASER') ? 'TEASER_ONLY' : 'READ';
}

export async function checkSheet(ctx: Context, registrationId: string): Promise<SheetCheck> {
  const registration = await findRegistration(ctx, registrationId);
  const { id: eventId } = await requireVisibleEvent(ctx, registration.eventId);
  const finding = await followSheet(ctx, registration, await findLiveUser(ctx, registration.userId));
  return {
    finding,
    explanation: typeset(EXPLANATIONS[finding]),
    path: OUT_OF_REACH.includes(finding) ? null : `/events/${eventId}/sheet?registration=${registrationId}`,
  };
}

/** The person asked for it, so it leaves whatever mail they or the team turned off. */
export async function resendSheetLink(tx: Transaction, registrationId: string): Promise<void> {
  const { userId, eventId } = await findRegistration(tx, registrationId);
  await lockTarget(tx, userId);
  const { explanation, path } = await checkSheet(tx, registrationId);
  if (path === null) throw new Refusal('INVALID_STATE', explanation);
  const event = await requireVisibleEvent(tx, eventId);
  await mailUsers(tx, [userId], {
    event,
    subject: `${LINK_SUBJECT} – ${event.title}`,
    paragraphs: ['Un administrateur vous renvoie le lien vers votre fiche. Lisez-la à l’abri des regards.'],
    action: { label: 'Lire ma fiche', path },
  });
  await recordAudit(tx, 'account.sheet_link_resent', { userId, eventId });
}
