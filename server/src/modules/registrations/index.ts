import { type Module, type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { accountClosing } from '../accounts/index.js';
import { eventCopied, eventCreated, eventDeleting, eventUpdated } from '../events/index.js';
import { CandidateResolver } from './candidates/candidate.resolver.js';
import { Lottery } from './candidates/lottery.entity.js';
import { expireOffers } from './expire-offers.js';
import { findRegistration } from './find-registration.js';
import { createDefaultTier, followEventUpdate, requireRegistrantsTold } from './follow-event.js';
import { EventGateResolver } from './gates/gate.resolver.js';
import { scopeOfRegistration } from './registration-abilities.js';
import { Registration } from './registration.entity.js';
import { EventRegistrationsResolver, RegistrationResolver } from './registration.resolver.js';
import { copyTiers, moveTierOpenings } from './tiers/follow-schedule.js';
import { Tier } from './tiers/tier.entity.js';
import { RegistrationTierResolver, TierResolver } from './tiers/tier.resolver.js';
import { findTier } from './tiers/write-tier.js';
import { withdrawErasedUser } from './withdraw-erased-user.js';

export { cancelRegistration } from './cancel-registration.js';
export { registrationEnded } from './end-registration.js';
export { eventGate } from './gates/gates.js';
export { findSeating } from './gates/seating.js';
export { ownRegistrations, RegistrationPage } from './list-registrations.js';
export { register } from './register.js';
export { scopeOfRegistration } from './registration-abilities.js';
export { Registration, RegistrationStatusEnum } from './registration.entity.js';
export { loadRegistration } from './registration.loaders.js';
export { findTiers } from './tiers/read-tiers.js';
export type { CreateTierInput } from './tiers/tier.inputs.js';
export { createTier } from './tiers/write-tier.js';

const ofRegistration: ScopeFinder = async ({ registrationId }: { registrationId: string }, ctx) =>
  scopeOfRegistration(await findRegistration(ctx, registrationId));
const ofTier: ScopeFinder = async ({ id }: { id: string }, ctx) => scopeOfEventId(await findTier(ctx, id));

export const registrationsModule: Module = {
  entities: [Registration, Tier, Lottery],
  resolvers: [
    RegistrationResolver,
    EventRegistrationsResolver,
    EventGateResolver,
    TierResolver,
    RegistrationTierResolver,
    CandidateResolver,
  ],
  scopes: {
    Registration: scopeOfRegistration,
    Tier: scopeOfEventId,
    'Mutation.cancelRegistration': async ({ id }: { id: string }, ctx) =>
      scopeOfRegistration(await findRegistration(ctx, id)),
    'Mutation.acceptSeatOffer': ofRegistration,
    'Mutation.offerSeat': ofRegistration,
    'Mutation.selectCandidate': ofRegistration,
    'Mutation.waitlistCandidate': ofRegistration,
    'Mutation.changeTier': ofRegistration,
    'Mutation.drawLottery': scopeOfEventId,
    'Mutation.createTier': scopeOfEventId,
    'Mutation.updateTier': ofTier,
    'Mutation.deleteTier': ofTier,
  },
  reactions: [
    eventCreated.handledBy(createDefaultTier),
    eventCopied.handledBy(copyTiers),
    eventUpdated.handledBy(moveTierOpenings),
    eventUpdated.handledBy(followEventUpdate),
    eventDeleting.handledBy(requireRegistrantsTold),
    accountClosing.handledBy(withdrawErasedUser),
  ],
  sweeps: [expireOffers],
};
