import { Field, ObjectType } from 'type-graphql';
import { hasTeamRights, satisfies, type Scope } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { formatInstant } from '../../kernel/french.js';
import type { GameEvent } from '../events/index.js';
import type { Relative } from './families/relatives.js';
import type { Registration } from './registration.entity.js';
import {
  closedReason,
  hasOpenOffer,
  isCancellable,
  isQueued,
  isSeated,
  whoFits,
  wouldCancelLate,
} from './seats.js';
import { namedTiers } from './tiers/read-tiers.js';
import type { Tier } from './tiers/tier.entity.js';

@ObjectType()
export class RegistrationAbilities {
  /** For the abilities that higher modules add. */
  registration!: Registration;
  @Field(() => Boolean) cancel!: boolean;
  @Field(() => Boolean) cancelFreely!: boolean;
  @Field(() => Boolean) acceptOffer!: boolean;
  @Field(() => Boolean) offerSeat!: boolean;
  @Field(() => Boolean) decide!: boolean;
  @Field(() => Boolean) changeTier!: boolean;
  @Field(() => Boolean) waitTogether!: boolean;
  @Field(() => Boolean) chooseOptions!: boolean;
}

export function scopeOfRegistration({ eventId, userId }: Pick<Registration, 'eventId' | 'userId'>): Scope {
  return { eventIds: [eventId], userId };
}

export function isOwn({ viewer }: Context, { userId }: Pick<Registration, 'userId'>): boolean {
  return satisfies(viewer, { requires: ['SELF'] }, { userId });
}

/** Why the viewer may not change its answers or options now. The deadline binds players, not the team. */
export function changeRefusal(
  ctx: Context,
  registration: Registration,
  event: GameEvent,
  { hasDeadline = true } = {},
): string | null {
  if (!isCancellable(registration, event, ctx.now)) return 'Cette inscription ne peut plus être modifiée.';
  if (hasTeamRights(ctx.viewer, event.id, 'ORGANIZER', 'PARTICIPANTS')) return null;
  if (!isOwn(ctx, registration)) return 'Vous n’avez pas les droits nécessaires.';
  if (event.status === 'CANCELLED') return 'Cet événement est annulé.';
  const deadline = event.changesDeadline ?? event.eventDate;
  return hasDeadline && deadline && deadline <= ctx.now
    ? `Les modifications sont closes depuis le ${formatInstant(deadline, event.timeZone)} : écrivez à l’équipe.`
    : null;
}

export function registrationAbilitiesOf(
  ctx: Context,
  registration: Registration,
  event: GameEvent | null,
  tiers: Tier[],
  relatives: Relative[],
): RegistrationAbilities {
  const { now } = ctx;
  const isMine = isOwn(ctx, registration);
  const manages = hasTeamRights(ctx.viewer, registration.eventId, 'ORGANIZER', 'PARTICIPANTS');
  const isLive = event !== null && isCancellable(registration, event, now);
  const mayPick = manages && event !== null && !closedReason(event, now);
  return {
    registration,
    cancel: (isMine || manages) && isLive,
    cancelFreely: event === null || !wouldCancelLate(registration, event, now),
    acceptOffer: isMine && hasOpenOffer(registration, now),
    offerSeat:
      mayPick && registration.status === 'WAITING_LIST' && whoFits([registration], event, tiers).length > 0,
    decide: mayPick && registration.pendingReason === 'SELECTION',
    changeTier: manages && isLive && namedTiers(tiers).some(({ id }) => id !== registration.tierId),
    waitTogether: isMine && isQueued(registration, now) && relatives.some(({ isWaiting }) => isWaiting),
    chooseOptions: isLive && isSeated(registration) && !changeRefusal(ctx, registration, event),
  };
}
