import type { Module } from '../../kernel/module.js';
import { accountClosing } from '../accounts/index.js';
import { eventCreated, eventDeleting, eventUpdated } from '../events/index.js';
import { expireOffers } from './expire-offers.js';
import { findRegistration } from './find-registration.js';
import { createDefaultTier, followEventUpdate, requireRegistrantsTold } from './follow-event.js';
import { scopeOfRegistration } from './registration-abilities.js';
import { Registration } from './registration.entity.js';
import { EventRegistrationsResolver, RegistrationResolver } from './registration.resolver.js';
import { Tier } from './tier.entity.js';
import { withdrawErasedUser } from './withdraw-erased-user.js';

export { cancelRegistration } from './cancel-registration.js';
export { registrationEnded } from './end-registration.js';
export { ownRegistrations, RegistrationPage } from './list-registrations.js';
export { register } from './register.js';
export { scopeOfRegistration } from './registration-abilities.js';
export { Registration, RegistrationStatusEnum } from './registration.entity.js';
export { loadRegistration } from './registration.loaders.js';
export { availabilityOf } from './seats.js';

export const registrationsModule: Module = {
  entities: [Registration, Tier],
  resolvers: [RegistrationResolver, EventRegistrationsResolver],
  scopes: {
    Registration: scopeOfRegistration,
    'Mutation.cancelRegistration': async ({ id }: { id: string }, ctx) =>
      scopeOfRegistration(await findRegistration(ctx, id)),
    'Mutation.acceptSeatOffer': async ({ registrationId }: { registrationId: string }, ctx) =>
      scopeOfRegistration(await findRegistration(ctx, registrationId)),
  },
  reactions: [
    eventCreated.handledBy(createDefaultTier),
    eventUpdated.handledBy(followEventUpdate),
    eventDeleting.handledBy(requireRegistrantsTold),
    accountClosing.handledBy(withdrawErasedUser),
  ],
  sweeps: [expireOffers],
};
