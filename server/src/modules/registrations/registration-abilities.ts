import { Field, ObjectType } from 'type-graphql';
import { satisfies, type Scope } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import type { GameEvent } from '../events/index.js';
import type { Registration } from './registration.entity.js';
import { hasOpenOffer, isCancellable, wouldCancelLate } from './seats.js';

@ObjectType()
export class RegistrationAbilities {
  @Field(() => Boolean) cancel!: boolean;
  @Field(() => Boolean) cancelFreely!: boolean;
  @Field(() => Boolean) acceptOffer!: boolean;
}

export function scopeOfRegistration({ eventId, userId }: Pick<Registration, 'eventId' | 'userId'>): Scope {
  return { eventIds: [eventId], userId };
}

export function registrationAbilitiesOf(
  { viewer, now }: Context,
  registration: Registration,
  event: GameEvent | null,
): RegistrationAbilities {
  const scope = scopeOfRegistration(registration);
  return {
    cancel:
      satisfies(viewer, { requires: ['SELF', 'ORGANIZER'], area: 'PARTICIPANTS' }, scope) &&
      event !== null &&
      isCancellable(registration, event, now),
    cancelFreely: event === null || !wouldCancelLate(registration, event, now),
    acceptOffer: satisfies(viewer, { requires: ['SELF'] }, scope) && hasOpenOffer(registration, now),
  };
}
