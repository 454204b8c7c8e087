import { addDays } from 'date-fns/addDays';
import { Field, ObjectType } from 'type-graphql';
import { MoreThan } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { hashToken, randomToken } from '../../../kernel/secrets.js';
import { emailSchema, parseInput, requiredLine } from '../../../kernel/validation.js';
import { displayNameOf, invalidLink, mailAddresses, RateLimit, User } from '../../accounts/index.js';
import { GameEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { ADULT_AGE, optionalPhone, Profile } from '../../people/index.js';
import {
  ageAtEvent,
  findRegistration,
  journalRegistrations,
  lockRegistration,
  type Registration,
} from '../../registrations/index.js';
import { findConsents, GuardianConsent, type GuardianInput } from './guardian-consent.entity.js';

const LINK_DAYS = 30;
const mailsPerRegistration = new RateLimit('guardian', 5, 24 * 60);
const mailsPerSender = new RateLimit('guardian-sender', 200, 24 * 60);

const guardianFields = z.object({ name: requiredLine('Le nom du responsable légal'), phone: optionalPhone });

@ObjectType()
export class GuardianRequest {
  @Field(() => String) childName!: string;
  @Field(() => String) eventTitle!: string;
  @Field(() => Date, { nullable: true }) eventDate!: Date | null;
  @Field(() => String) timeZone!: string;
  @Field(() => String, { nullable: true }) location!: string | null;
  @Field(() => [String]) contentWarnings!: string[];
}

async function lockAwaitingConsent(tx: Transaction, id: string): ReturnType<typeof lockRegistration> {
  const { event, registration } = await lockRegistration(tx, id);
  if (registration.status === 'CANCELLED')
    throw new Refusal('INVALID_STATE', 'Cette inscription est annulée.');
  const [consent] = await findConsents(tx, [id]);
  if (consent?.givenAt) throw new Refusal('INVALID_STATE', 'L’autorisation parentale est déjà donnée.');
  const birthDate = (await tx.db.findOneBy(Profile, { userId: registration.userId }))?.birthDate;
  if (!consent && (!birthDate || ageAtEvent(birthDate, event, tx.now) >= ADULT_AGE))
    throw new Refusal(
      'INVALID_STATE',
      'L’autorisation parentale ne concerne que les mineurs dont la date de naissance est connue.',
    );
  return { event, registration };
}

export async function requestGuardianConsent(
  tx: Transaction,
  registrationId: string,
  address: string,
): Promise<Registration> {
  const { email } = parseInput(z.object({ email: emailSchema }), { email: address });
  const { event, registration } = await lockAwaitingConsent(tx, registrationId);
  const minor = await tx.db.findOneByOrFail(User, { id: registration.userId });
  if (minor.email?.toLowerCase() === email.toLowerCase())
    throw invalidFields({ email: 'Indiquez l’adresse d’un responsable légal, et non celle du mineur.' });
  await mailsPerRegistration.enforce(tx, registrationId);
  await mailsPerSender.enforce(tx, tx.requireViewer().id);

  const token = randomToken();
  const link = { linkHash: hashToken(token), linkExpiresAt: addDays(tx.now, LINK_DAYS) };
  await tx.db.upsert(
    GuardianConsent,
    { registrationId, eventId: event.id, email, isOnPaper: false, ...link },
    ['registrationId'],
  );
  await mailAddresses(tx, [email], {
    event,
    subject: `Autorisation parentale – ${event.title}`,
    paragraphs: [
      `${displayNameOf(minor)} souhaite participer au jeu de rôle grandeur nature ${quoted(event.title)}. À son âge, il faut l’accord d’un responsable légal.`,
      `Le lien ci-dessous présente le jeu et recueille votre accord. Il est valable ${LINK_DAYS}\u00a0jours.`,
    ],
    action: { label: 'Lire et répondre', path: `/consent?token=${token}` },
    footnote: 'Si vous refusez, ou si ce message ne vous concerne pas, vous n’avez rien à faire.',
  });
  await journalRegistrations(tx, 'guardian.asked', [registration]);
  return registration;
}

async function findLinked(
  ctx: Context,
  token: string,
): Promise<{ event: GameEvent; registration: Registration } | null> {
  const consent = await ctx.db.findOneBy(GuardianConsent, {
    linkHash: hashToken(token),
    linkExpiresAt: MoreThan(ctx.now),
  });
  const event = consent && (await ctx.db.findOneBy(GameEvent, { id: consent.eventId }));
  if (!event) return null;
  const registration = await findRegistration(ctx, consent.registrationId);
  return registration.status === 'CANCELLED' ? null : { event, registration };
}

export async function readGuardianRequest(ctx: Context, token: string): Promise<GuardianRequest | null> {
  const linked = await findLinked(ctx, token);
  if (!linked) return null;
  const { title: eventTitle, eventDate, timeZone, location, contentWarnings } = linked.event;
  const childName = displayNameOf(await ctx.db.findOneByOrFail(User, { id: linked.registration.userId }));
  return { childName, eventTitle, eventDate, timeZone, location, contentWarnings };
}

async function record(
  tx: Transaction,
  registration: Registration,
  input: GuardianInput,
  isOnPaper: boolean,
): Promise<void> {
  const given = {
    ...parseInput(guardianFields, input),
    isOnPaper,
    givenAt: tx.now,
    linkHash: null,
    linkExpiresAt: null,
  };
  await tx.db.upsert(
    GuardianConsent,
    { ...given, registrationId: registration.id, eventId: registration.eventId },
    ['registrationId'],
  );
  await journalRegistrations(tx, isOnPaper ? 'guardian.recorded' : 'guardian.consented', [registration]);
}

export async function giveGuardianConsent(
  tx: Transaction,
  token: string,
  input: GuardianInput,
): Promise<void> {
  const linked = await findLinked(tx, token);
  if (!linked) throw invalidLink();
  if (tx.viewer?.id === linked.registration.userId)
    throw new Refusal('FORBIDDEN', 'C’est à votre responsable légal de donner cette autorisation.');
  const { event, registration } = await lockAwaitingConsent(tx, linked.registration.id);
  await record(tx, registration, input, false);
  if (await tx.db.existsBy(User, { id: registration.userId, unclaimedEventId: event.id })) return;
  await notifyUsers(tx, [registration.userId], {
    event,
    subject: `Autorisation parentale reçue – ${event.title}`,
    paragraphs: [`Votre responsable légal a autorisé votre participation à ${quoted(event.title)}.`],
    action: { label: 'Voir mon inscription', path: `/registrations/${registration.id}` },
  });
}

export async function recordGuardianConsent(
  tx: Transaction,
  registrationId: string,
  input: GuardianInput,
): Promise<Registration> {
  const { registration } = await lockAwaitingConsent(tx, registrationId);
  await record(tx, registration, input, true);
  return registration;
}
