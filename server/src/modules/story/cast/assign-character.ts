import { IsNull } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import { isId } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { Registration } from '../../registrations/index.js';
import { type Character, characters, type Gender } from '../characters/character.entity.js';
import { Assignment } from './assignment.entity.js';

export async function endAssignments(
  tx: Transaction,
  of: { id: string } | { characterId: string } | { registrationId: string },
): Promise<void> {
  await tx.db.update(Assignment, { ...of, endedAt: IsNull() }, { endedAt: tx.now });
}

export async function isShared(ctx: Context, characterId: string): Promise<boolean> {
  return (await ctx.db.countBy(Assignment, { characterId, endedAt: IsNull() })) > 1;
}

export function findAssignment(ctx: Context, id: string): Promise<Assignment> {
  return findOrRefuse(ctx.db, Assignment, id, 'Rôle non trouvé');
}

export async function endAssignment(tx: Transaction, id: string): Promise<Character> {
  const character = await characters.lock(tx, (await findAssignment(tx, id)).characterId);
  const { eventId, characterId, registrationId, endedAt } = await findAssignment(tx, id);
  if (endedAt) return character;
  await endAssignments(tx, { id });
  await recordAudit(tx, 'character.unassigned', { eventId, details: { characterId, registrationId } });
  return character;
}

async function requireConfirmed(tx: Transaction, eventId: string, id: string): Promise<void> {
  const registration = isId(id) ? await tx.db.findOneBy(Registration, { id, eventId }) : null;
  if (!registration) throw new Refusal('NOT_FOUND', 'Inscription non trouvée dans cet événement');
  if (registration.status !== 'CONFIRMED') {
    throw new Refusal(
      'INVALID_STATE',
      'Seule une personne dont l’inscription est confirmée peut recevoir un rôle.',
    );
  }
}

export async function assignCharacter(
  tx: Transaction,
  characterId: string,
  registrationId: string | null,
  gender?: Gender | null,
  keepOthers = false,
): Promise<Character> {
  const character = await characters.lock(tx, characterId);
  const { eventId } = character;
  if (keepOthers && registrationId === null)
    throw new Refusal('VALIDATION', 'Choisissez la personne à ajouter.');
  if (keepOthers && character.kind !== 'NON_PLAYER')
    throw new Refusal('INVALID_STATE', 'Seul un PNJ peut être joué par plusieurs personnes.');
  if (registrationId !== null) {
    await requireConfirmed(tx, eventId, registrationId);
    // Choosing the same player again must not take their sheet away.
    const held = await tx.db.findOneBy(Assignment, { characterId, registrationId, endedAt: IsNull() });
    if (held && gender !== undefined) await tx.db.update(Assignment, held.id, { gender });
    if (held) return character;
  }

  if (!keepOthers) await endAssignments(tx, { characterId });
  if (registrationId !== null) {
    await tx.db.insert(Assignment, {
      id: newId(),
      eventId,
      characterId,
      registrationId,
      gender,
      createdAt: tx.now,
    });
  }
  await recordAudit(tx, 'character.assigned', { eventId, details: { characterId, registrationId } });
  return character;
}
