import type { Context } from '../../../kernel/context.js';
import { fold } from '../../../kernel/french.js';
import type { GameEvent } from '../../events/index.js';
import type { PersonInput } from '../../participants/index.js';
import {
  closedReason,
  findTiers,
  holdsSeat,
  namedTiers,
  priceOf,
  type Registration,
  Room,
} from '../../registrations/index.js';
import type { ImportSettings } from './import.inputs.js';
import type { ImportTier } from './import.types.js';
import { mapTiers } from './map-tiers.js';
import { findKnown, type Known, type Match, matchPeople } from './match-people.js';
import type { Entry } from './read-import.js';

/** What one row will do. */
export interface Step {
  entry: Entry;
  match: Match | undefined;
  /** `id` is the folded name for a tier that is yet to be created. */
  tier: { id: string; name: string; priceCents: number };
  movesTier: boolean;
  status: Registration['status'];
  /** It asked for a seat, or another tier, and there was no room. */
  isTurnedAway: boolean;
  contact: Partial<PersonInput>;
  /** Negative for a refund. */
  moneyCents: number;
}

export interface Plan {
  steps: Step[];
  tiers: ImportTier[];
  namedTierCount: number;
  room: Room;
  pausesOffers: boolean;
  liveCount: number;
}

/** A file never takes a seat away except by cancelling, and repeats nothing that it said before. */
function statusAfter({ status }: Entry, { registration, record }: Known): Registration['status'] {
  const isNews = record?.status !== status && registration.status !== 'CANCELLED';
  const applies =
    status === 'CONFIRMED' ||
    status === 'CANCELLED' ||
    (status === 'WAITING_LIST' && registration.pendingReason === 'SELECTION');
  return isNews && applies ? status : registration.status;
}

/** The ledger only ever comes closer to the file's amount, so nothing enters twice. */
function moneyToAdd({ paidCents }: Entry, known?: Known): number {
  if (paidCents === null) return 0;
  const sinceImport = paidCents - (known?.record?.paidCents ?? 0);
  const gap = paidCents - (known?.paidCents ?? 0);
  return sinceImport > 0 ? Math.max(Math.min(sinceImport, gap), 0) : Math.min(Math.max(sinceImport, gap), 0);
}

/** A profile is its owner's, and what the team corrected in a name or an address stays. */
function contactChanges(entry: Entry, { known, by }: Match): Partial<PersonInput> {
  if (!known.isUnclaimed) return {};
  const fields = [
    'phone',
    'birthDate',
    ...(by === 'IDENTITY' ? [] : (['firstName', 'lastName', 'email'] as const)),
  ] as const;
  const same = (field: keyof PersonInput): boolean => fold(entry[field] ?? '') === fold(known[field] ?? '');
  return Object.fromEntries(
    fields.filter((field) => entry[field] && !same(field)).map((field) => [field, entry[field]]),
  );
}

/** In the order in which they are applied: seats are freed, then moved, then taken. */
function fitInRoom(steps: Step[], room: Room): void {
  const heldBy = ({ match }: Step): Registration | undefined =>
    match && holdsSeat(match.known.registration) ? match.known.registration : undefined;
  for (const step of steps) {
    const held = heldBy(step);
    if (held && step.status === 'CANCELLED') room.release(held.tierId);
  }
  for (const step of steps) {
    const held = heldBy(step);
    if (held && step.movesTier && !room.move(held.tierId, step.tier.id))
      Object.assign(step, { movesTier: false, isTurnedAway: true });
  }
  for (const step of steps) {
    const tierId = step.match && !step.movesTier ? step.match.known.registration.tierId : step.tier.id;
    if (step.status === 'CONFIRMED' && !heldBy(step) && !room.take(tierId))
      Object.assign(step, { status: 'WAITING_LIST', isTurnedAway: true });
  }
}

export async function planImport(
  ctx: Context,
  event: GameEvent,
  entries: Entry[],
  settings: ImportSettings,
): Promise<Plan> {
  const tiers = await findTiers(ctx, [event.id]);
  const everyone = await findKnown(ctx, event.id);
  const matches = matchPeople(entries, everyone);
  const mapped = mapTiers(entries, tiers, settings.tiers ?? [], event.priceCents);

  const steps = entries.map((entry): Step => {
    const key = fold(entry.tierName);
    const choice = mapped.get(key);
    const existing = choice?.isCreated
      ? undefined
      : (tiers.find(({ id }) => id === choice?.tierId) ?? tiers[0]);
    const tier = {
      id: existing?.id ?? key,
      name: existing?.name ?? choice?.name ?? '',
      priceCents: entry.priceCents ?? (existing ? priceOf(existing, event) : (choice?.priceCents ?? 0)),
    };
    const match = matches.get(entry);
    const common = { entry, match, tier, isTurnedAway: false, moneyCents: moneyToAdd(entry, match?.known) };
    if (!match) return { ...common, status: entry.status, movesTier: false, contact: {} };
    const { registration, record } = match.known;
    const status = statusAfter(entry, match.known);
    const isNewTier =
      key !== '' && !existing?.isDefault && ![registration.tierId, record?.tierId].includes(tier.id);
    return {
      ...common,
      status,
      movesTier: isNewTier && status !== 'CANCELLED',
      contact: contactChanges(entry, match),
    };
  });
  const room = new Room(event, tiers, settings.overflow === 'RAISE_LIMITS');
  fitInRoom(steps, room);

  const matched = new Set(steps.map(({ match }) => match?.known));
  const after = [
    ...everyone
      .filter((known) => !matched.has(known))
      .map(({ registration: { status, tierId }, isUnclaimed }) => ({ status, tierId, isUnclaimed })),
    ...steps.map(({ match, status, tier, movesTier }) => ({
      status,
      tierId: match && !movesTier ? match.known.registration.tierId : tier.id,
      isUnclaimed: match?.known.isUnclaimed ?? true,
    })),
  ];
  const wouldMail = after.some(
    ({ status, tierId, isUnclaimed }) => status === 'WAITING_LIST' && isUnclaimed && room.hasSeat(tierId),
  );
  const usedTiers = new Set(
    steps.filter(({ match, movesTier }) => !match || movesTier).map(({ tier }) => tier.id),
  );
  return {
    steps,
    tiers: [...mapped].map(([key, tier]) => ({ ...tier, isCreated: tier.isCreated && usedTiers.has(key) })),
    namedTierCount: namedTiers(tiers).length,
    room,
    pausesOffers: wouldMail && !event.offersPaused && !closedReason(event, ctx.now),
    liveCount: after.filter(({ status }) => status !== 'CANCELLED').length,
  };
}
