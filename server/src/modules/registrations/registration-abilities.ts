import { Field, ObjectType } from 'type-graphql';
import { satisfies, type Scope } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import type { GameEvent } from '../events/index.js';
import type { Registration } from './registration.entity.js';
import { closedReason, hasOpenOffer, isCancellable, whoFits, wouldCancelLate } from './seats.js';
import { namedTiers } from './tiers/read-tiers.js';
import type { Tier } from './tiers/tier.entity.js';

@ObjectType()
export class RegistrationAbilities {
  @Field(() => Boolean) cancel!: boolean;
  @Field(() => Boolean) cancelFreely!: boolean;
  @Field(() => Boolean) acceptOffer!: boolean;
  @Field(() => Boolean) offerSeat!: boolean;
  @Field(() => Boolean) decide!: boolean;
  @Field(() => Boolean) changeTier!: boolean;
}

export function scopeOfRegistration({ eventId, userId }: Pick<Registration, 'eventId' | 'userId'>): Scope {
  return { eventIds: [eventId], userId };
}

export function registrationAbilitiesOf(
  { viewer, now }: Context,
  registration: Registration,
  event: GameEvent | null,
  tiers: Tier[],
): RegistrationAbilities {
  const scope = scopeOfRegistration(registration);
  const isOwn = satisfies(viewer, { requires: ['SELF'] }, scope);
  const manages = satisfies(viewer, { requires: ['ORGANIZER'], area: 'PARTICIPANTS' }, scope);
  const isLive = event !== null && isCancellable(registration, event, now);
  const mayPick = manages && event !== null && !closedReason(event, now);
  return {
    cancel: (isOwn || manages) && isLive,
    cancelFreely: event === null || !wouldCancelLate(registration, event, now),
    acceptOffer: isOwn && hasOpenOffer(registration, now),
    offerSeat:
      mayPick && registration.status === 'WAITING_LIST' && whoFits([registration], event, tiers).length > 0,
    decide: mayPick && registration.pendingReason === 'SELECTION',
    changeTier: manages && isLive && namedTiers(tiers).some(({ id }) => id !== registration.tierId),
  };
}
