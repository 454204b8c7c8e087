import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { hasTeamRights } from '../../../kernel/access.js';
import { inBatches } from '../../../kernel/batches.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { fold, quoted } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { parseInput, requireCurrentVersion, requiredLine, withoutNulls } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, isOver } from '../../events/index.js';
import { isOwn, lockRegistration, type Registration } from '../../registrations/index.js';
import { type CastingSettings, findSettings } from '../setup/settings.js';
import { findTargets, type Targets } from './targets.js';
import { findWishes, type HeldWishes, Wishes, type WishesInput, wishesOf } from './wishes.entity.js';

export function distinctLines(label: string, limit: number, things: string): z.ZodArray<z.ZodString> {
  return z
    .array(requiredLine(label))
    .max(limit, `Indiquez au plus ${limit} ${things}.`)
    .overwrite((lines) => [...new Map(lines.map((line) => [fold(line) || line, line])).values()]);
}

const ids = (things: string): z.ZodArray<z.ZodString> =>
  z.array(z.string()).max(LIMITS.wishesPerList, `Indiquez au plus ${LIMITS.wishesPerList} ${things}.`);

export const wishFields = z
  .object({
    choiceIds: ids('choix'),
    refusalIds: ids('refus'),
    genders: z
      .array(z.enum(['MALE', 'FEMALE', 'NONBINARY'], 'Pour accepter tous les genres, n’en indiquez aucun.'))
      .overwrite((genders) => [...new Set(genders)].sort()),
    themes: distinctLines('Le thème', LIMITS.wishesPerList, 'thèmes'),
    friends: distinctLines('Le nom', LIMITS.wishedPeople, 'personnes'),
    avoided: distinctLines('Le nom', LIMITS.wishedPeople, 'personnes'),
  })
  .partial();
export type WishChanges = z.output<typeof wishFields>;

/** Why the viewer may not change them now. Closing binds players, not the team. */
export function wishRefusal(
  ctx: Context,
  registration: Registration,
  event: GameEvent,
  { areWishesOpen }: CastingSettings,
): string | null {
  if (registration.status === 'CANCELLED') return 'Cette inscription est annulée.';
  if (hasTeamRights(ctx.viewer, event.id, 'ORGANIZER', 'STORY')) return null;
  if (!isOwn(ctx, registration)) return 'Vous n’avez pas les droits nécessaires.';
  return areOpen(ctx, event, { areWishesOpen })
    ? null
    : 'L’équipe ne recueille pas de vœux en ce moment. Écrivez-lui pour toute demande.';
}

export function areOpen(
  ctx: Context,
  event: GameEvent,
  { areWishesOpen }: Pick<CastingSettings, 'areWishesOpen'>,
): boolean {
  return areWishesOpen && event.status !== 'CANCELLED' && !isOver(event, ctx.now);
}

function requireKnown(targets: Targets, field: 'choiceIds' | 'refusalIds', list: string[] = []): void {
  for (const [index, id] of list.entries()) {
    const place = `${field === 'choiceIds' ? 'choix' : 'refus'} nº\u00a0${index + 1}`;
    const target = targets.get(id);
    // A hidden character gets the same words as one that does not exist.
    if (!target)
      throw invalidFields({ [field]: `Le ${place} n’est pas, ou n’est plus, proposé : retirez-le.` });
    if (list.indexOf(id) < index)
      throw invalidFields({ [field]: `Le ${place}, ${quoted(target.name)}, figure déjà plus haut.` });
  }
}

/** The first thing that they both want and refuse. */
export function findContradiction(wishes: Wishes, targets: Targets): Record<string, string> | null {
  const refused = targets.get(
    wishes.choiceIds.find((id) => targets.has(id) && wishes.refusalIds.includes(id)) ?? '',
  );
  if (refused)
    return { refusalIds: `${quoted(refused.name)} figure à la fois dans les choix et dans les refus.` };
  const person = wishes.avoided.find((name) => wishes.friends.some((friend) => fold(friend) === fold(name)));
  return person
    ? { avoided: `${quoted(person)} figure à la fois parmi les personnes souhaitées et celles à éviter.` }
    : null;
}

/** Saving the same wishes again keeps their version, and so outdates no proposal. */
export function revised(before: HeldWishes, changes: WishChanges, now: Date): HeldWishes {
  const after = { ...before, ...changes };
  return before.version > 0 && isDeepStrictEqual(before, after)
    ? before
    : { ...after, version: before.version + 1, updatedAt: now };
}

export async function storeWishes(tx: Transaction, all: Wishes[]): Promise<void> {
  for await (const batch of inBatches(all)) await tx.db.upsert(Wishes, batch, ['id']);
}

export async function saveWishes(
  tx: Transaction,
  registrationId: string,
  input: WishesInput,
): Promise<HeldWishes> {
  const changes = parseInput(wishFields, withoutNulls(input));
  const { event, registration } = await lockRegistration(tx, registrationId);
  const refusal = wishRefusal(tx, registration, event, await findSettings(tx, event.id));
  if (refusal) throw new Refusal('INVALID_STATE', refusal);
  const before = wishesOf(registration, (await findWishes(tx, 'id', [registrationId]))[0]);
  requireCurrentVersion(before, input.version);

  const targets = await findTargets(tx, event.id);
  requireKnown(targets, 'choiceIds', changes.choiceIds);
  requireKnown(targets, 'refusalIds', changes.refusalIds);
  // What the viewer could not see, they did not remove.
  for (const field of ['choiceIds', 'refusalIds'] as const) {
    for (const [index, id] of before[field].entries())
      if (!targets.has(id)) changes[field]?.splice(index, 0, id);
  }
  const after = revised(before, changes, tx.now);
  const contradiction = findContradiction(after, targets);
  if (contradiction) throw invalidFields(contradiction);

  await storeWishes(tx, [after]);
  if (!isOwn(tx, registration))
    await recordAudit(tx, 'wishes.entered', { eventId: event.id, userId: registration.userId });
  return after;
}

/** When two registrations of one person merge. Those of the one that stays win. */
export async function handOverWishes(tx: Transaction, fromId: string, toId: string): Promise<void> {
  if (!(await tx.db.existsBy(Wishes, { id: toId }))) await tx.db.update(Wishes, fromId, { id: toId });
}
