import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { fold } from '../../../kernel/french.js';
import { displayNameOf, User } from '../../accounts/index.js';
import type { GameEvent } from '../../events/index.js';
import { findConsents } from '../../participants/index.js';
import { ADULT_AGE, Profile } from '../../people/index.js';
import { ageAtEvent, type Plays, Registration, type Tier } from '../../registrations/index.js';
import { findWishes, type HeldWishes, wishesOf } from '../wishes/wishes.entity.js';
import { defaultRules, PlayerRules } from './player-rules.entity.js';
import { nameMatcher } from './words.js';

export interface WishedPerson {
  name: string;
  isAvoided: boolean;
  isLinked: boolean;
  /** Those to whom the wish applies. */
  matches: Entrant[];
}

/** A confirmed registrant. `id` is that of the registration. */
export interface Entrant {
  id: string;
  eventId: string;
  name: string;
  tier: Tier | undefined;
  plays: Plays;
  /** Null when their age is unknown. */
  isMinor: boolean | null;
  wishes: HeldWishes;
  rules: PlayerRules;
  people: WishedPerson[];
}

export function playsOf(tier: Tier | undefined): Plays {
  if (!tier) return 'PLAYER';
  const words = fold(tier.name).split(' ');
  const [isNonPlayer, isPlayer] = ['pnj', 'pj'].map(
    (word) => words.includes(word) || words.includes(`${word}s`),
  );
  return tier.plays ?? (isNonPlayer ? (isPlayer ? 'ANY' : 'NON_PLAYER') : 'PLAYER');
}

/**
 * A name that fits several people keeps them all away, and brings none closer. A link follows its person,
 * should they cancel and register again.
 */
function recognisePeople(entrants: Entrant[], everyRegistration: Map<string, Registration>): void {
  const named = nameMatcher(entrants);
  for (const entrant of entrants) {
    const recognise = (name: string, isAvoided: boolean): WishedPerson => {
      const link = entrant.rules.links.find((one) => one.name === name);
      const linked = link && everyRegistration.get(link.registrationId);
      const found = link ? entrants.filter(({ wishes }) => wishes.userId === linked?.userId) : named(name);
      const others = found.filter((other) => other !== entrant);
      return {
        name,
        isAvoided,
        isLinked: link !== undefined,
        matches: isAvoided || others.length === 1 ? others : [],
      };
    };
    entrant.people = [
      ...entrant.wishes.friends.map((name) => recognise(name, false)),
      ...entrant.wishes.avoided.map((name) => recognise(name, true)),
    ];
  }
}

function byKey<Row>(rows: Row[], keyOf: (row: Row) => string): Map<string, Row> {
  return new Map(rows.map((row) => [keyOf(row), row]));
}

/** In order of arrival. For the casting team alone: it applies no policy to people. */
export async function findEntrants(ctx: Context, event: GameEvent, tiers: Tier[]): Promise<Entrant[]> {
  const eventId = event.id;
  const all = await ctx.db.find(Registration, { where: { eventId }, order: { queuePosition: 'ASC' } });
  const registrations = all.filter(({ status }) => status === 'CONFIRMED');
  const userIds = Any(registrations.map(({ userId }) => userId));
  const users = byKey(await ctx.db.findBy(User, { id: userIds }), ({ id }) => id);
  const profiles = byKey(await ctx.db.findBy(Profile, { userId: userIds }), ({ userId }) => userId);
  const wishes = byKey(await findWishes(ctx, 'eventId', [eventId]), ({ id }) => id);
  const rules = byKey(await ctx.db.findBy(PlayerRules, { eventId }), ({ registrationId }) => registrationId);
  const consents = await findConsents(
    ctx,
    registrations.map(({ id }) => id),
  );
  const underConsent = new Set(consents.map(({ registrationId }) => registrationId));

  const entrants = registrations.map((registration): Entrant => {
    const { id, userId, tierId } = registration;
    const birthDate = profiles.get(userId)?.birthDate;
    const tier = tiers.find((one) => one.id === tierId);
    const own = rules.get(id) ?? defaultRules(registration);
    return {
      id,
      eventId,
      name: displayNameOf(users.get(userId) as User),
      tier,
      plays: own.plays ?? playsOf(tier),
      // Once a guardian's consent is asked for, changing the birth date does not lift it.
      isMinor: underConsent.has(id) || (birthDate ? ageAtEvent(birthDate, event, ctx.now) < ADULT_AGE : null),
      wishes: wishesOf(registration, wishes.get(id)),
      rules: own,
      people: [],
    };
  });
  recognisePeople(
    entrants,
    byKey(all, ({ id }) => id),
  );
  return entrants;
}
