import { addHours } from 'date-fns/addHours';
import { addMinutes } from 'date-fns/addMinutes';
import { max } from 'date-fns/max';
import { subMinutes } from 'date-fns/subMinutes';
import { In } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { formatAmount } from '../../../kernel/money.js';
import { type CheckoutRequest, PaymentFailed } from '../../../kernel/payment-port.js';
import { newId } from '../../../kernel/rows.js';
import { RateLimit, User } from '../../accounts/index.js';
import { awaitsPayment, lockRegistration, METHOD_NAMES } from '../../registrations/index.js';
import { PaymentAccount } from '../accounts/account.entity.js';
import { gatewayOf, reportFailure } from '../accounts/gateway.js';
import { checkoutRefusal } from '../standing/abilities.js';
import { findStanding, type Standing } from '../standing/standing.js';
import { Checkout, OnlinePayment, PAGE_MINUTES } from './checkout.entity.js';
import { closeCheckouts } from './close-checkouts.js';
import { reconcile } from './reconcile.js';
import { extendHold } from './release-seats.js';

const starts = new RateLimit('checkout', 30, 10);

/** After this, a page is too near its end to be handed out again. */
const REUSE_MINUTES = 10;
const OUTAGE_HOLD_HOURS = 24;

interface Order {
  standing: Standing;
  account: PaymentAccount;
  cents: number;
  /** The page that is already open for it. */
  url: string | null;
}

async function readOrder(
  tx: Transaction,
  registrationId: string,
  amountCents: number | null,
): Promise<Order> {
  const { event, registration } = await lockRegistration(tx, registrationId);
  const standing = await findStanding(tx, registration, event);
  const { account, dueCents, leastPayableCents, checkouts } = standing;
  const refusal = checkoutRefusal(standing, tx.now);
  if (refusal !== null || !account) throw new Refusal('INVALID_STATE', refusal ?? '');
  const cents = amountCents ?? dueCents;
  if (cents < leastPayableCents || cents > dueCents)
    throw invalidFields({
      amountCents:
        leastPayableCents === dueCents
          ? `Le montant à payer est de ${formatAmount(dueCents)}.`
          : `Le montant doit se situer entre ${formatAmount(leastPayableCents)} et ${formatAmount(dueCents)}.`,
    });
  const since = subMinutes(tx.now, REUSE_MINUTES);
  const open = checkouts.find((one) => one.url && one.amountCents === cents && one.createdAt > since);
  return { standing, account, cents, url: open?.url ?? null };
}

async function openPage(
  ctx: Context,
  reference: string,
  { standing, account, cents }: Order,
): Promise<{ id: string; url: string }> {
  const { firstName, lastName, email } = await ctx.db.findOneByOrFail(User, { id: ctx.requireViewer().id });
  const page = `${ctx.config.publicUrl}/registrations/${standing.registration.id}`;
  const request: CheckoutRequest = {
    reference,
    cents,
    label: `${standing.reference} – ${standing.event.title}`,
    containsDonation: standing.donationCents > 0 && cents === standing.dueCents,
    payer: email ? { firstName, lastName, email } : null,
    returnUrl: `${page}?payment=returned`,
    backUrl: `${page}?payment=abandoned`,
    errorUrl: `${page}?payment=failed`,
  };
  try {
    const gateway = gatewayOf(ctx, account);
    const opened = await gateway.open(request).catch((error: unknown) => {
      // Providers turn down some real names and addresses. The payer then types their own.
      if (error instanceof PaymentFailed && error.reason === 'REFUSED')
        return gateway.open({ ...request, payer: null });
      throw error;
    });
    if (account.failureReason) await ctx.db.update(PaymentAccount, account.id, { failureReason: null });
    return opened;
  } catch (error) {
    if (error instanceof PaymentFailed && !error.isPassing) await reportFailure(ctx, account, error);
    throw error;
  }
}

/** Two clicks may each open a page. Only the first is stored and shown, so the other cannot be paid. */
async function keepPage(
  tx: Transaction,
  id: string,
  asked: Order,
  page: { id: string; url: string },
): Promise<string> {
  const { standing, account, url } = await readOrder(tx, asked.standing.registration.id, asked.cents);
  if (url) return url;
  if (account.id !== asked.account.id)
    throw new Refusal('TRY_AGAIN', 'Le compte de paiement vient de changer. Réessayez.');
  const { id: registrationId, eventId, holdUntil } = standing.registration;
  await closeCheckouts(tx, { registrationId });
  await tx.db.insert(Checkout, {
    ...{ id, eventId, registrationId, accountId: account.id, provider: account.provider },
    ...{ externalId: page.id, url: page.url, amountCents: asked.cents, status: 'OPEN', createdAt: tx.now },
    deadline: max([holdUntil ?? addMinutes(tx.now, 3 * PAGE_MINUTES), addMinutes(tx.now, PAGE_MINUTES)]),
    checkAt: addMinutes(tx.now, 2),
  });
  return page.url;
}

/** Asks first about the pages already opened, one of which may have been paid in another tab. */
async function hasJustBeenPaid(ctx: Context, registrationId: string): Promise<boolean> {
  const before = await ctx.db.countBy(OnlinePayment, { registrationId });
  for (const { id } of await ctx.db.findBy(Checkout, { registrationId, status: In(['OPEN', 'PROCESSING']) }))
    await reconcile(ctx, id);
  return (await ctx.db.countBy(OnlinePayment, { registrationId })) > before;
}

async function keepSeat(tx: Transaction, registrationId: string): Promise<Refusal> {
  const { event, registration } = await lockRegistration(tx, registrationId);
  const { account } = await findStanding(tx, registration, event);
  await extendHold(tx, registrationId, addHours(tx.now, OUTAGE_HOLD_HOURS));
  const name = account ? METHOD_NAMES[account.provider] : 'Le paiement en ligne';
  const seat = awaitsPayment(registration)
    ? ` Votre place reste réservée au moins ${OUTAGE_HOLD_HOURS} heures.`
    : '';
  return new Refusal(
    'PROVIDER_FAILED',
    `${name} est indisponible : le paiement n’a pas pu être ouvert.${seat} Réessayez plus tard.`,
  );
}

/** The provider's page, or null when there was no need for one after all. */
export async function startCheckout(
  ctx: Context,
  registrationId: string,
  amountCents: number | null,
): Promise<string | null> {
  await starts.enforce(ctx, ctx.requireViewer().id);
  try {
    if (await hasJustBeenPaid(ctx, registrationId)) return null;
    const order = await ctx.transaction((tx) => readOrder(tx, registrationId, amountCents));
    if (order.url) return order.url;
    const id = newId();
    const page = await openPage(ctx, id, order);
    return await ctx.transaction((tx) => keepPage(tx, id, order, page));
  } catch (error) {
    throw error instanceof PaymentFailed
      ? await ctx.transaction((tx) => keepSeat(tx, registrationId))
      : error;
  }
}
