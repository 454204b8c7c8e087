import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { isId } from '../../../kernel/validation.js';
import { Character } from './character.entity.js';

/**  The refusal is on `field`. */
export async function requireCharacters(
  ctx: Context,
  eventId: string,
  ids: string[],
  field: string,
): Promise<void> {
  if ((await ctx.db.countBy(Character, { eventId, id: Any(ids.filter(isId)) })) !== new Set(ids).size)
    throw invalidFields({ [field]: 'Un des personnages a été supprimé ou n’est pas de cet événement.' });
}
