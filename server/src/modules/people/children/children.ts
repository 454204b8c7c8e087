import { format } from 'date-fns/format';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden, invalidFields, Refusal } from '../../../kernel/errors.js';
import { fold } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { newId } from '../../../kernel/rows.js';
import { parseInput } from '../../../kernel/validation.js';
import { displayNameOf, lockUser, User } from '../../accounts/index.js';
import { ADULT_AGE, ageOn } from '../profiles/age.js';
import { BLANK_PROFILE, Profile } from '../profiles/profile.entity.js';
import { changeProfile, profileFields } from '../profiles/update-profile.js';
import type { ChildInput } from './child.input.js';

const childFields = profileFields
  .pick({ firstName: true, lastName: true })
  .extend({ birthDate: z.string().regex(/^(19|20)/, 'Cette date de naissance n’est pas valide.') });

export function findChildren(ctx: Context): Promise<User[]> {
  return ctx.db.find(User, {
    where: { guardianId: ctx.requireViewer().id },
    order: { firstName: 'ASC', id: 'ASC' },
  });
}

export function requireWard(ctx: Context, id: string): void {
  if (!ctx.requireViewer().wardIds.includes(id)) throw new Refusal('NOT_FOUND', 'Enfant non trouvé');
}

function isMinor(ctx: Context, birthDate: string): boolean {
  return ageOn(birthDate, format(ctx.now, 'yyyy-MM-dd')) < ADULT_AGE;
}

function requireMinor(ctx: Context, birthDate: string): void {
  if (!isMinor(ctx, birthDate))
    throw invalidFields({ birthDate: 'Cette personne est majeure : elle doit avoir son propre compte.' });
}

export async function updateChild(tx: Transaction, id: string, input: ChildInput): Promise<User> {
  requireWard(tx, id);
  const fields = parseInput(childFields, input);
  requireMinor(tx, fields.birthDate);
  return changeProfile(tx, id, { ...fields, photoConsent: input.photoConsent ?? undefined });
}

export async function addChild(tx: Transaction, input: ChildInput): Promise<User> {
  const { birthDate, ...name } = parseInput(childFields, input);
  requireMinor(tx, birthDate);
  const { id: guardianId } = await lockUser(tx, tx.requireViewer().id);
  const ownBirthDate = (await tx.db.findOneBy(Profile, { userId: guardianId }))?.birthDate;
  if (ownBirthDate && isMinor(tx, ownBirthDate))
    throw forbidden('Il faut être majeur pour inscrire un enfant.');
  const children = await findChildren(tx);
  for (const child of children.filter((one) => fold(displayNameOf(one)) === fold(displayNameOf(name)))) {
    if (await tx.db.existsBy(Profile, { userId: child.id, birthDate })) return child;
  }
  if (children.length >= LIMITS.childrenPerAccount)
    throw new Refusal('LIMIT_REACHED', `Un compte est limité à ${LIMITS.childrenPerAccount} enfants.`);

  const id = newId();
  await tx.db.insert(User, { ...name, id, guardianId, status: 'ACTIVE', createdAt: tx.now });
  await tx.db.insert(Profile, { ...BLANK_PROFILE, userId: id, profileVisibility: 'PRIVATE' });
  return changeProfile(tx, id, { birthDate, photoConsent: input.photoConsent ?? undefined });
}
