import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { LIMITS } from '../../../kernel/limits.js';
import { findOrRefuse } from '../../../kernel/rows.js';
import { integerBetween, parseInput, withoutNulls } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { lockEvent } from '../../events/index.js';
import {
  findRegistrations,
  lockRegistration,
  type Plays,
  PlaysEnum,
  type Registration,
  Tier,
} from '../../registrations/index.js';
import { requireCharacters } from '../../story/index.js';
import { distinctLines } from '../wishes/save-wishes.js';
import { findWishes } from '../wishes/wishes.entity.js';
import type { PlayerRulesInput } from './casting.types.js';
import { defaultRules, PlayerRules } from './player-rules.entity.js';
import { CastingSettings, findSettings } from './settings.js';

export const wishThemes = distinctLines('Le thème', LIMITS.wishesPerList, 'thèmes');

const settingsFields = z.object({ areWishesOpen: z.boolean(), themes: wishThemes }).partial();

const rulesFields = z
  .object({
    weight: integerBetween('Le poids', 1, LIMITS.playerWeight),
    plays: z.enum(PlaysEnum).nullable(),
    pinnedId: z.string().nullable(),
    bannedIds: z
      .array(z.string(), 'La liste des interdits peut être vide, mais pas absente.')
      .overwrite((ids) => [...new Set(ids)]),
  })
  .partial();

export async function updateCasting(
  tx: Transaction,
  eventId: string,
  input: { areWishesOpen?: boolean | null; themes?: string[] | null },
): Promise<string> {
  const changes = parseInput(settingsFields, withoutNulls(input));
  await lockEvent(tx, eventId);
  const before = await findSettings(tx, eventId);
  await tx.db.upsert(CastingSettings, { ...before, ...changes }, ['eventId']);
  const isToggled = (changes.areWishesOpen ?? before.areWishesOpen) !== before.areWishesOpen;
  const toggle = before.areWishesOpen ? 'wishes.closed' : 'wishes.opened';
  await recordAudit(tx, isToggled ? toggle : 'casting.adjusted', { eventId });
  return eventId;
}

export function findAnyTier(ctx: Context, id: string): Promise<Tier> {
  return findOrRefuse(ctx.db, Tier, id, 'Tarif non trouvé');
}

export async function setTierPlays(tx: Transaction, tierId: string, plays: Plays): Promise<string> {
  const { id: eventId } = await lockEvent(tx, (await findAnyTier(tx, tierId)).eventId);
  await tx.db.update(Tier, tierId, { plays });
  await recordAudit(tx, 'casting.adjusted', { eventId });
  return eventId;
}

async function lockRules(
  tx: Transaction,
  registrationId: string,
): Promise<{ registration: Registration; rules: PlayerRules }> {
  const { registration } = await lockRegistration(tx, registrationId);
  if (registration.status !== 'CONFIRMED')
    throw new Refusal('INVALID_STATE', 'Seule une inscription confirmée entre dans la distribution.');
  const stored = await tx.db.findOneBy(PlayerRules, { registrationId });
  return { registration, rules: stored ?? defaultRules(registration) };
}

async function storeRules(tx: Transaction, { eventId }: Registration, rules: PlayerRules): Promise<string> {
  await tx.db.upsert(PlayerRules, rules, ['registrationId']);
  await recordAudit(tx, 'casting.adjusted', { eventId });
  return eventId;
}

export async function updatePlayerRules(
  tx: Transaction,
  registrationId: string,
  input: PlayerRulesInput,
): Promise<string> {
  const changes = parseInput(rulesFields, input);
  const { registration, rules } = await lockRules(tx, registrationId);
  const { eventId } = registration;
  const { pinnedId, bannedIds } = changes;
  if (bannedIds) await requireCharacters(tx, eventId, bannedIds, 'bannedIds');
  if (pinnedId != null) {
    await requireCharacters(tx, eventId, [pinnedId], 'pinnedId');
    await tx.db.update(PlayerRules, { pinnedId }, { pinnedId: null });
  }
  const after = { ...rules, ...changes };
  if (after.pinnedId && after.bannedIds.includes(after.pinnedId))
    throw invalidFields({ pinnedId: 'Un personnage ne peut pas être à la fois épinglé et interdit.' });
  return storeRules(tx, registration, after);
}

export async function linkWishedPerson(
  tx: Transaction,
  registrationId: string,
  name: string,
  personId: string | null,
): Promise<string> {
  const { registration, rules } = await lockRules(tx, registrationId);
  const [wishes] = await findWishes(tx, 'id', [registrationId]);
  const names = wishes ? [...wishes.friends, ...wishes.avoided] : [];
  if (!names.includes(name)) throw invalidFields({ name: 'Ce nom ne figure plus dans ses vœux.' });
  if (personId === registrationId) throw invalidFields({ personId: 'Choisissez une autre personne.' });
  const links = rules.links.filter((link) => link.name !== name && names.includes(link.name));
  if (personId !== null) {
    await findRegistrations(tx, registration.eventId, [personId]);
    links.push({ name, registrationId: personId });
  }
  return storeRules(tx, registration, { ...rules, links });
}
