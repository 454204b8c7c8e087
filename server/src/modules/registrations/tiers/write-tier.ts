import { Not } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { counted } from '../../../kernel/french.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import {
  integerBetween,
  optionalLine,
  optionalText,
  parseInput,
  requireCurrentVersion,
  requiredLine,
} from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { eventFields, GameEvent, lockEvent, rereadEvent } from '../../events/index.js';
import { allocateSeats } from '../allocate-seats.js';
import { Registration } from '../registration.entity.js';
import { advertisedTiers, findTiers, namedTiers } from './read-tiers.js';
import { type Plays, Tier } from './tier.entity.js';
import type { CreateTierInput, UpdateTierInput } from './tier.inputs.js';

const NOT_FOUND = 'Tarif non trouvé';

export const tierFields = z.object({
  name: requiredLine('Le nom'),
  description: optionalText('La description', 2_000),
  priceCents: eventFields.shape.priceCents,
  quota: integerBetween('Le quota', 0, LIMITS.registrationsPerEvent).nullish(),
  opensAt: eventFields.shape.eventDate,
  nextPriceCents: eventFields.shape.priceCents.nullish(),
  nextPriceAt: eventFields.shape.eventDate,
  accessCode: optionalLine('Le code d’accès'),
});

export async function findTier(ctx: Context, id: string): Promise<Tier> {
  const tier = await findOrRefuse(ctx.db, Tier, id, NOT_FOUND);
  if (tier.isDefault) throw new Refusal('NOT_FOUND', NOT_FOUND);
  return tier;
}

/** Lists and filters read the price on the event's own row. */
export async function updateEventPrices(tx: Transaction, eventId: string): Promise<void> {
  const tiers = advertisedTiers(await findTiers(tx, [eventId]));
  const prices = tiers.map(({ priceCents }) => priceCents);
  await tx.db.update(GameEvent, eventId, {
    priceCents: Math.min(...prices),
    highestPriceCents: namedTiers(tiers).length > 0 ? Math.max(...prices) : null,
  });
}

/** For the hidden tier of a new event. */
export async function setSinglePlays(tx: Transaction, eventId: string, plays: Plays | null): Promise<void> {
  await tx.db.update(Tier, { eventId, isDefault: true }, { plays });
}

function checkTier(
  event: GameEvent,
  others: Tier[],
  { name, opensAt }: Partial<z.output<typeof tierFields>>,
): void {
  if (name && others.some((other) => other.name.localeCompare(name, 'fr', { sensitivity: 'accent' }) === 0)) {
    throw invalidFields({ name: 'Un autre tarif porte déjà ce nom.' });
  }
  const closing = event.registrationDeadline ?? event.eventDate;
  if (opensAt && closing && opensAt >= closing) {
    throw invalidFields({ opensAt: 'Ce tarif doit ouvrir avant la clôture des inscriptions.' });
  }
}

function checkNextPrice(
  { nextPriceCents = null, nextPriceAt = null }: Partial<z.output<typeof tierFields>>,
  now: Date,
): void {
  if (nextPriceCents !== null && !nextPriceAt)
    throw invalidFields({ nextPriceAt: 'Indiquez quand le prix change.' });
  if (nextPriceAt && nextPriceCents === null)
    throw invalidFields({ nextPriceCents: 'Indiquez le prix qui s’appliquera alors.' });
  if (nextPriceAt && nextPriceAt <= now)
    throw invalidFields({ nextPriceAt: 'Cette date est passée : changez plutôt le prix.' });
}

async function conclude(
  tx: Transaction,
  action: string,
  { id: tierId, eventId }: Pick<Tier, 'id' | 'eventId'>,
): Promise<GameEvent> {
  await updateEventPrices(tx, eventId);
  await recordAudit(tx, action, { eventId, details: { tierId } });
  await allocateSeats(tx, await rereadEvent(tx, eventId));
  return rereadEvent(tx, eventId);
}

/** The event is locked. */
export async function insertTier(
  tx: Transaction,
  event: GameEvent,
  input: CreateTierInput,
  plays: Plays | null = null,
): Promise<void> {
  const fields = parseInput(tierFields, input);
  const eventId = event.id;
  const others = namedTiers(await findTiers(tx, [eventId]));
  requireRoom(others.length, LIMITS.tiersPerEvent, 'tarifs');
  checkTier(event, others, fields);
  checkNextPrice(fields, tx.now);
  const tier = {
    ...fields,
    id: newId(),
    eventId,
    isDefault: false,
    plays,
    position: (others.at(-1)?.position ?? 0) + 1,
  };
  await tx.db.insert(Tier, tier);
  // The single price comes back if the last tier is deleted.
  if (others.length === 0)
    await tx.db.update(Tier, { eventId, isDefault: true }, { priceCents: event.priceCents });
  await updateEventPrices(tx, eventId);
  await recordAudit(tx, 'tier.created', { eventId, details: { tierId: tier.id } });
}

export async function createTier(
  tx: Transaction,
  eventId: string,
  input: CreateTierInput,
): Promise<GameEvent> {
  await insertTier(tx, await lockEvent(tx, eventId), input);
  return rereadEvent(tx, eventId);
}

export async function updateTier(tx: Transaction, id: string, input: UpdateTierInput): Promise<GameEvent> {
  const changes = parseInput(tierFields.partial(), input);
  const event = await lockEvent(tx, (await findTier(tx, id)).eventId);
  const tier = await findTier(tx, id);
  requireCurrentVersion(tier, input.version);
  checkTier(
    event,
    (await findTiers(tx, [event.id])).filter((other) => other.id !== id),
    changes,
  );
  if ('nextPriceCents' in changes || 'nextPriceAt' in changes)
    checkNextPrice({ ...tier, ...changes }, tx.now);
  if ((changes.quota ?? Infinity) < tier.heldSeats) {
    const held = counted(tier.heldSeats, 'place déjà prise', 'places déjà prises');
    throw invalidFields({ quota: `Le quota est trop bas : ${held}.` });
  }
  await tx.db.update(Tier, id, { ...changes, version: tier.version + 1 });
  return conclude(tx, 'tier.updated', tier);
}

export async function deleteTier(tx: Transaction, id: string): Promise<GameEvent> {
  const { id: eventId } = await lockEvent(tx, (await findTier(tx, id)).eventId);
  if (await tx.db.existsBy(Registration, { eventId, tierId: id, status: Not('CANCELLED') })) {
    throw new Refusal(
      'INVALID_STATE',
      'Ce tarif a des inscrits : changez-les de tarif avant de le supprimer.',
    );
  }
  await tx.db.update(Tier, id, { deletedAt: tx.now });
  return conclude(tx, 'tier.deleted', { id, eventId });
}
