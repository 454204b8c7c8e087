import { type Module, type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { accountClosing } from '../accounts/index.js';
import { eventCopied, eventCreated, eventDeleting, eventUpdated } from '../events/index.js';
import { BulkResolver } from './by-team/bulk.resolver.js';
import { CandidateResolver } from './candidates/candidate.resolver.js';
import { Lottery } from './candidates/lottery.entity.js';
import { DeletionAbilityResolver, EventRegistrationsResolver } from './event-registrations.resolver.js';
import { expireOffers } from './expire-offers.js';
import { FamilyResolver } from './families/family.resolver.js';
import { findRegistration, scopeOfRegistrationId } from './find-registration.js';
import { createDefaultTier, followEventUpdate, requireRegistrantsTold } from './follow-event.js';
import { EventGateResolver } from './gates/gate.resolver.js';
import { LedgerLine } from './ledger/ledger-line.entity.js';
import { LedgerLineResolver, RegistrationLedgerResolver } from './ledger/ledger.resolver.js';
import { archiveIfPaid, findLedgerLine } from './ledger/write-ledger.js';
import { ChosenOption } from './options/chosen-option.entity.js';
import { Option } from './options/option.entity.js';
import { EventOptionsResolver, RegistrationOptionsResolver } from './options/option.resolver.js';
import { copyOptions, findOption } from './options/write-option.js';
import { scopeOfRegistration } from './registration-abilities.js';
import { Registration } from './registration.entity.js';
import { RegistrationResolver } from './registration.resolver.js';
import { PaymentTerms } from './terms/payment-terms.entity.js';
import { TermsResolver } from './terms/terms.resolver.js';
import { copyTerms } from './terms/write-terms.js';
import { applyNextPrices } from './tiers/apply-next-prices.js';
import { copyTiers, moveTierOpenings } from './tiers/follow-schedule.js';
import { Tier } from './tiers/tier.entity.js';
import { RegistrationTierResolver, TierResolver } from './tiers/tier.resolver.js';
import { findTier } from './tiers/write-tier.js';
import { withdrawErasedUser } from './withdraw-erased-user.js';

export { allocateSeats, confirmSeats, seatsConfirmed } from './allocate-seats.js';
export { Room } from './by-team/room.js';
export { shiftLimits } from './by-team/shift-limits.js';
export { cancelRegistration } from './cancel-registration.js';
export { appendToQueue } from './candidates/queue-candidates.js';
export { closeRegistrations, registrationEnded } from './end-registration.js';
export { enrol } from './enrol.js';
export {
  findRegistration,
  findRegistrations,
  lockRegistration,
  lockRegistrations,
  scopeOfRegistrationId,
} from './find-registration.js';
export { ageAtEvent } from './gates/age.js';
export { eventGate } from './gates/gates.js';
export { findSeating } from './gates/seating.js';
export { confirmHeldSeat, confirmIfCovered, leastToConfirm, releaseHeldSeat } from './held-seats.js';
export { journalRegistrations } from './journal.js';
export { balanceOf, findLedgerLines, loadLedger } from './ledger/balance.js';
export {
  type LedgerKind,
  LedgerLine,
  METHOD_NAMES,
  type PaymentMethod,
  PaymentMethodEnum,
} from './ledger/ledger-line.entity.js';
export { settleCharges } from './ledger/settle-charges.js';
export { addLedgerLine, isReversible, lineEntered, reversalOf } from './ledger/write-ledger.js';
export { about, withBalance } from './letters.js';
export { ownRegistrations, RegistrationPage } from './list-registrations.js';
export { chooseOptions } from './options/choose-options.js';
export { loadChosenOptions } from './options/chosen-option.entity.js';
export { findOptions } from './options/option.entity.js';
export { createOption, optionFields } from './options/write-option.js';
export { register } from './register.js';
export {
  changeRefusal,
  isOwn,
  RegistrationAbilities,
  scopeOfRegistration,
} from './registration-abilities.js';
export { Registration, RegistrationStatusEnum } from './registration.entity.js';
export { loadEventRegistrations, loadRegistration } from './registration.loaders.js';
export { awaitsPayment, closedReason, holdsSeat, isSeated, wouldCancelLate } from './seats.js';
export { findTerms, loadTerms, PaymentTerms } from './terms/payment-terms.entity.js';
export { quoteCancellation, refundPercent } from './terms/refund-schedule.js';
export { setPaymentTerms, storeTerms, termsFields } from './terms/write-terms.js';
export { moveToTier } from './tiers/change-tier.js';
export { chooseTier, priceOf, randomAccessCode } from './tiers/choose-tier.js';
export { findTiers, loadTiers, namedTiers, tiersOnSale } from './tiers/read-tiers.js';
export { type Plays, PlaysEnum, Tier } from './tiers/tier.entity.js';
export type { CreateTierInput } from './tiers/tier.inputs.js';
export { createTier, insertTier, setSinglePlays, tierFields } from './tiers/write-tier.js';

const ofOption: ScopeFinder = async ({ id }: { id: string }, ctx) =>
  scopeOfEventId(await findOption(ctx, id));
const ofTier: ScopeFinder = async ({ id }: { id: string }, ctx) => scopeOfEventId(await findTier(ctx, id));

export const registrationsModule: Module = {
  entities: [Registration, Tier, Lottery, Option, ChosenOption, LedgerLine, PaymentTerms],
  resolvers: [
    RegistrationResolver,
    EventRegistrationsResolver,
    EventGateResolver,
    TierResolver,
    RegistrationTierResolver,
    CandidateResolver,
    BulkResolver,
    FamilyResolver,
    DeletionAbilityResolver,
    EventOptionsResolver,
    RegistrationOptionsResolver,
    RegistrationLedgerResolver,
    LedgerLineResolver,
    TermsResolver,
  ],
  scopes: {
    Registration: scopeOfRegistration,
    Tier: scopeOfEventId,
    ChosenOption: scopeOfRegistration,
    LedgerLine: scopeOfRegistration,
    'Mutation.cancelRegistration': async ({ id }: { id: string }, ctx) =>
      scopeOfRegistration(await findRegistration(ctx, id)),
    'Mutation.acceptSeatOffer': scopeOfRegistrationId,
    'Mutation.offerSeat': scopeOfRegistrationId,
    'Mutation.selectCandidate': scopeOfRegistrationId,
    'Mutation.waitlistCandidate': scopeOfRegistrationId,
    'Mutation.changeTier': scopeOfRegistrationId,
    'Mutation.drawLottery': scopeOfEventId,
    'Mutation.createTier': scopeOfEventId,
    'Mutation.updateTier': ofTier,
    'Mutation.deleteTier': ofTier,
    'Mutation.waitTogether': scopeOfRegistrationId,
    'Mutation.seatRegistrations': scopeOfEventId,
    'Mutation.cancelRegistrations': scopeOfEventId,
    'Mutation.createOption': scopeOfEventId,
    'Mutation.updateOption': ofOption,
    'Mutation.deleteOption': ofOption,
    'Mutation.chooseOptions': scopeOfRegistrationId,
    'Mutation.setPaymentTerms': scopeOfEventId,
    'Mutation.addLedgerLine': scopeOfRegistrationId,
    'Mutation.reverseLedgerLine': async ({ id }: { id: string }, ctx) =>
      scopeOfEventId(await findLedgerLine(ctx, id)),
  },
  reactions: [
    eventCreated.handledBy(createDefaultTier),
    eventCopied.handledBy(copyTiers),
    eventCopied.handledBy(copyOptions),
    eventCopied.handledBy(copyTerms),
    eventUpdated.handledBy(moveTierOpenings),
    eventUpdated.handledBy(followEventUpdate),
    eventDeleting.handledBy(requireRegistrantsTold),
    eventDeleting.handledBy(archiveIfPaid),
    accountClosing.handledBy(withdrawErasedUser),
  ],
  sweeps: [expireOffers, applyNextPrices],
};
