import type { Context } from '../../../kernel/context.js';
import { fold } from '../../../kernel/french.js';
import { type GameEvent, isOver } from '../../events/index.js';
import type { PersonInput } from '../../participants/index.js';
import {
  closedReason,
  findTerms,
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
import { findKnown, identityHashOf, type Known, type Match, matchPeople } from './match-people.js';
import type { FileAnswer } from './read-answers.js';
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
  answers: FileAnswer[];
  /** Negative for a refund. */
  moneyCents: number;
  /** For a newcomer, where there is a fee. Someone who paid just their ticket elsewhere is taken for a member. */
  membership?: { cents: number; isMember: boolean };
  /** For someone who comes back: what their cancelled registration hands over of it. */
  carried?: { from: Registration; cents: number };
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
function moneyToAdd({ paidCents }: Entry, match?: Match): number {
  if (paidCents === null || !match) return paidCents ?? 0;
  const { known, by } = match;
  // With no earlier word from this source, the file may be older than a refund.
  if (!known.record || by === 'OWN_EXPORT') return Math.max(paidCents - known.everPaidCents, 0);
  const [sinceImport, gap] = [paidCents - known.record.paidCents, paidCents - known.paidCents];
  return sinceImport > 0 ? Math.max(Math.min(sinceImport, gap), 0) : Math.min(Math.max(sinceImport, gap), 0);
}

function carriedOver(entry: Entry, cancelled: Known[]): Step['carried'] {
  const former = cancelled.find(
    ({ record }) => record?.externalId === entry.externalId && record.identityHash === identityHashOf(entry),
  );
  const cents = Math.min(former?.paidCents ?? 0, entry.paidCents ?? 0);
  return former && cents > 0 ? { from: former.registration, cents } : undefined;
}

/** A profile is its owner's, and what the team corrected in a name or an address stays. */
function contactChanges(entry: Entry, { known, by }: Match): Partial<PersonInput> {
  if (!known.isUnclaimed) return {};
  const fields: (keyof PersonInput)[] = ['phone', 'birthDate'];
  if (by !== 'IDENTITY') fields.push('firstName', 'lastName');
  // Whoever owns the address can claim the answers.
  if (by !== 'IDENTITY' && known.answeredIds.length === 0) fields.push('email');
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
  const { membershipCents } = await findTerms(ctx, event.id);
  const everyone = await findKnown(ctx, event.id);
  const matches = matchPeople(entries, everyone);
  const cancelled = everyone.filter(({ isLive, paidCents }) => !isLive && paidCents > 0);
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
    const status = match ? statusAfter(entry, match.known) : entry.status;
    // Cancelling and the end of the game erase sensitive answers, which must not come back.
    const isOpen = status !== 'CANCELLED' && !isOver(event, ctx.now);
    const answers = entry.answers.filter(
      ({ question }) => isOpen && !match?.known.answeredIds.includes(question.id),
    );
    const common = {
      status,
      answers,
      entry,
      match,
      tier,
      isTurnedAway: false,
      moneyCents: moneyToAdd(entry, match),
    };
    if (!match)
      return {
        ...common,
        movesTier: false,
        contact: {},
        carried: carriedOver(entry, cancelled),
        membership:
          membershipCents > 0 && status !== 'CANCELLED'
            ? { cents: membershipCents, isMember: tier.priceCents > 0 && entry.paidCents === tier.priceCents }
            : undefined,
      };
    const { registration, record } = match.known;
    const isNewTier =
      key !== '' && !existing?.isDefault && ![registration.tierId, record?.tierId].includes(tier.id);
    return {
      ...common,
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
