import { type Module, type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { eventCopied, eventDeleting, eventUpdated } from '../events/index.js';
import {
  lineEntered,
  registrationEnded,
  scopeOfRegistration,
  scopeOfRegistrationId,
} from '../registrations/index.js';
import { PaymentAccount } from './accounts/account.entity.js';
import { AccountResolver, EventAccountResolver } from './accounts/account.resolver.js';
import { eraseRetiredCredentials, retireAccountsOfDeletedEvents } from './accounts/retire-account.js';
import { copyPayee, Payee } from './accounts/payee.js';
import { PaymentAlert } from './alerts/alert.entity.js';
import { AlertResolver, EventAlertsResolver } from './alerts/alert.resolver.js';
import { findAlert } from './alerts/alerts.js';
import { Checkout, OnlinePayment } from './checkouts/checkout.entity.js';
import { CheckoutResolver } from './checkouts/checkout.resolver.js';
import {
  closeCheckoutsOfCancelledEvent,
  closeCheckoutsOfRegistration,
  keepEventWithCheckouts,
} from './checkouts/close-checkouts.js';
import { checkJob, queueDueChecks } from './checkouts/reconcile.js';
import { releaseUnpaidSeats } from './checkouts/release-seats.js';
import { followEnteredLine } from './follow-entered-line.js';
import { FinancesResolver } from './finances/finances.resolver.js';
import { RefundResolver } from './refunds/refund.resolver.js';
import { PaymentReminder } from './reminders/reminder.entity.js';
import { sendDueReminders } from './reminders/remind.js';
import { ReceiptResolver } from './receipts/receipt.resolver.js';
import { PaymentStandingResolver, RegistrationPaymentResolver } from './standing/standing.resolver.js';
import type { Standing } from './standing/standing.js';

export { loadAccount } from './accounts/account.entity.js';
export { setPayee } from './accounts/payee.js';
export { loadAlerts } from './alerts/alerts.js';
export { takeNotification } from './checkouts/notifications.js';
export { findTierNames, sideShares, totalsOf } from './finances/finances.js';
export { printReceipt } from './receipts/print-receipt.js';
export { receiptNumberOf } from './references.js';
export { setDonation, setMembership } from './standing/choices.js';
export { loadStanding, loadStandings, type Standing } from './standing/standing.js';

function scopedBy(scope: ScopeFinder, mutations: string[]): Record<string, ScopeFinder> {
  return Object.fromEntries(mutations.map((name) => [`Mutation.${name}`, scope]));
}

export const paymentsModule: Module = {
  entities: [PaymentAccount, Payee, Checkout, OnlinePayment, PaymentAlert, PaymentReminder],
  resolvers: [
    EventAccountResolver,
    AccountResolver,
    CheckoutResolver,
    RefundResolver,
    RegistrationPaymentResolver,
    PaymentStandingResolver,
    FinancesResolver,
    EventAlertsResolver,
    AlertResolver,
    ReceiptResolver,
  ],
  scopes: {
    PaymentStanding: ({ registration }: Standing) => scopeOfRegistration(registration),
    PaymentAlert: scopeOfEventId,
    'Mutation.dismissPaymentAlert': async ({ id }: { id: string }, ctx) =>
      scopeOfEventId(await findAlert(ctx, id)),
    ...scopedBy(scopeOfEventId, [
      'setPayee',
      'connectHelloAsso',
      'connectStripe',
      'disconnectPaymentAccount',
      'refundAllOwed',
      'remindToPay',
    ]),
    ...scopedBy(scopeOfRegistrationId, [
      'startCheckout',
      'checkPayments',
      'payOffline',
      'setMembership',
      'setDonation',
      'refundPayment',
    ]),
  },
  reactions: [
    lineEntered.handledBy(followEnteredLine),
    registrationEnded.handledBy(closeCheckoutsOfRegistration),
    eventUpdated.handledBy(closeCheckoutsOfCancelledEvent),
    eventDeleting.handledBy(keepEventWithCheckouts),
    eventCopied.handledBy(copyPayee),
  ],
  jobs: [checkJob],
  sweeps: [
    queueDueChecks,
    releaseUnpaidSeats,
    sendDueReminders,
    retireAccountsOfDeletedEvents,
    eraseRetiredCredentials,
  ],
};
