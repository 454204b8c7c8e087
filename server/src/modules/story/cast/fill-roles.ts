import { Field, ID, InputType } from 'type-graphql';
import { IsNull } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { characters } from '../characters/character.entity.js';
import { requireCharacters } from '../characters/require-characters.js';
import { assignCharacter } from './assign-character.js';
import { Assignment } from './assignment.entity.js';

const AT_ONCE = 100;

@InputType()
export class RoleInput {
  @Field(() => ID) characterId!: string;
  @Field(() => ID) registrationId!: string;
}

/** Never takes a role from its player: the list that it was chosen from may be out of date. */
export async function fillRoles(tx: Transaction, eventId: string, roles: RoleInput[]): Promise<GameEvent> {
  if (roles.length === 0 || roles.length > AT_ONCE)
    throw new Refusal('VALIDATION', `Attribuez de 1 à ${AT_ONCE} rôles à la fois.`);
  const event = await lockEvent(tx, eventId);
  await requireCharacters(
    tx,
    eventId,
    roles.map(({ characterId }) => characterId),
    'roles',
  );
  for (const { characterId, registrationId } of roles) {
    const held = await tx.db.findBy(Assignment, { characterId, endedAt: IsNull() });
    if (held.some((assignment) => assignment.registrationId !== registrationId)) {
      const { name } = await characters.find(tx, characterId);
      throw new Refusal('CONFLICT', `Le rôle ${quoted(name)} a déjà été attribué à quelqu’un d’autre.`);
    }
    await assignCharacter(tx, characterId, registrationId);
  }
  return event;
}
