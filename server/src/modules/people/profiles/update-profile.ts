import { Not } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import {
  optionalDay,
  optionalLine,
  optionalText,
  parseInput,
  requireCurrentVersion,
  requiredLine,
} from '../../../kernel/validation.js';
import { lockUser, User } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { LevelEnum } from '../../events/index.js';
import { optionalPhone } from './phone.js';
import { BLANK_PROFILE, Profile, ProfileVisibilityEnum } from './profile.entity.js';
import type { UpdateProfileInput } from './profile.inputs.js';

const PARAGRAPH_LENGTH = 2_000;

export const profileFields = z.object({
  firstName: requiredLine('Le prénom'),
  lastName: requiredLine('Le nom'),
  username: optionalLine('Le pseudo').refine(
    (name) => name == null || /^[\p{L}\p{M}\p{N}._-]{3,30}$/u.test(name),
    'Le pseudo compte de 3 à 30 lettres, chiffres, points ou tirets, sans espace.',
  ),
  pronouns: optionalLine('Le texte des pronoms'),
  bio: optionalText('La présentation', PARAGRAPH_LENGTH),
  profileVisibility: z.enum(ProfileVisibilityEnum, 'La visibilité est obligatoire.'),
  phone: optionalPhone,
  address: optionalText('L’adresse', PARAGRAPH_LENGTH),
  birthDate: optionalDay('La date de naissance'),
  emergencyContactName: optionalLine('Le nom du contact d’urgence'),
  emergencyContactPhone: optionalPhone,
  experienceLevel: z.enum(LevelEnum, 'Le niveau est obligatoire.'),
  larpExperience: optionalText('L’expérience', PARAGRAPH_LENGTH),
  dietaryRestrictions: optionalText('Le régime alimentaire', PARAGRAPH_LENGTH),
  specialNeeds: optionalText('Le texte des besoins particuliers', PARAGRAPH_LENGTH),
  photoConsent: z.boolean('Indiquez oui ou non.'),
  healthConsent: z.boolean('Indiquez oui ou non.'),
});

/** The user is locked. */
export async function ensureProfile(tx: Transaction, userId: string): Promise<Profile> {
  await tx.db
    .createQueryBuilder()
    .insert()
    .into(Profile)
    .values({ userId, ...BLANK_PROFILE })
    .orIgnore()
    .execute();
  return tx.db.findOneByOrFail(Profile, { userId });
}

async function requireFreeUsername(tx: Transaction, userId: string, username: string): Promise<void> {
  await tx.db.query("SELECT pg_advisory_xact_lock(hashtext('coulisses:usernames'))");
  if (await tx.db.existsBy(Profile, { username, userId: Not(userId) })) {
    throw invalidFields({ username: 'Ce pseudo est déjà pris.' });
  }
}

/** The date of a consent once this answer is given. The journal keeps those that were withdrawn. */
async function consentDate(
  tx: Transaction,
  userId: string,
  topic: string,
  since: Date | null,
  isGiven?: boolean,
): Promise<Date | null> {
  if (isGiven === undefined || isGiven === (since !== null)) return since;
  await recordAudit(tx, isGiven ? 'consent.given' : 'consent.withdrawn', {
    userId,
    details: { topic },
  });
  return isGiven ? tx.now : null;
}

export function requirePastBirth(
  ctx: Context,
  birthDate: string | null | undefined,
  field = 'birthDate',
): void {
  if (birthDate && new Date(birthDate) > ctx.now)
    throw invalidFields({ [field]: 'La date de naissance ne peut pas être dans le futur.' });
}

export function updateProfile(tx: Transaction, input: UpdateProfileInput): Promise<User> {
  return changeProfile(tx, tx.requireViewer().id, input);
}

/** Fills only what is still blank. */
export async function completeProfile(
  tx: Transaction,
  userId: string,
  known: { birthDate?: string | null; phone?: string | null },
): Promise<void> {
  const profile = await tx.db.findOneBy(Profile, { userId });
  const blanks = (['birthDate', 'phone'] as const).filter((field) => known[field] && !profile?.[field]);
  if (blanks.length > 0)
    await changeProfile(tx, userId, Object.fromEntries(blanks.map((field) => [field, known[field]])));
}

export async function changeProfile(
  tx: Transaction,
  userId: string,
  input: UpdateProfileInput,
): Promise<User> {
  const { firstName, lastName, photoConsent, healthConsent, ...changes } = parseInput(
    profileFields.partial(),
    input,
  );
  // Keyboards differ in how they encode « é ».
  if (changes.username) changes.username = changes.username.normalize();
  requirePastBirth(tx, changes.birthDate);
  const user = await lockUser(tx, userId);
  requireCurrentVersion(user, input.version);
  if (changes.username) await requireFreeUsername(tx, userId, changes.username);

  const profile = await ensureProfile(tx, userId);
  const photoConsentAt = await consentDate(tx, userId, 'photos', profile.photoConsentAt, photoConsent);
  const healthConsentAt = await consentDate(tx, userId, 'health', profile.healthConsentAt, healthConsent);
  await tx.db.update(Profile, { userId }, { ...changes, photoConsentAt, healthConsentAt });
  await tx.db.update(User, userId, { firstName, lastName, version: user.version + 1 });
  return tx.db.findOneByOrFail(User, { id: userId });
}
