import type { Context } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { type PaymentCredentials, PaymentFailed, type PaymentGateway } from '../../../kernel/payment-port.js';
import { newId } from '../../../kernel/rows.js';
import { RateLimit } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent, requireTeamRights } from '../../events/index.js';
import { METHOD_NAMES, storeTerms } from '../../registrations/index.js';
import { Checkout } from '../checkouts/checkout.entity.js';
import { tellTreasurers } from '../letters.js';
import { PaymentAccount } from './account.entity.js';
import { describeFailure } from './failures.js';
import { sealCredentials } from './gateway.js';
import { retireAccount } from './retire-account.js';

/** Below what HelloAsso allows, so that typing mistakes cannot lock the association out. */
const attempts = new RateLimit('payment-account', 10, 10);

/** Opens a checkout and reads it back, which is all that collecting takes. */
async function tryOut(ctx: Context, gateway: PaymentGateway, eventId: string): Promise<void> {
  const url = `${ctx.config.publicUrl}/events/${eventId}`;
  const { id } = await gateway.open({
    ...{ reference: newId(), cents: 1_00, label: 'Essai de connexion', containsDonation: false, payer: null },
    ...{ returnUrl: url, backUrl: url, errorUrl: url },
  });
  await gateway.read(id, true);
}

/** The event's earlier account that these credentials open, if they are only a new key to it. */
async function findSameAccount(
  ctx: Context,
  gateway: PaymentGateway,
  eventId: string,
  { provider }: PaymentCredentials,
): Promise<string | null> {
  for (const { id: accountId } of await ctx.db.findBy(PaymentAccount, { eventId, provider })) {
    const checkout = await ctx.db.findOne(Checkout, { where: { accountId }, order: { createdAt: 'DESC' } });
    if (!checkout) continue;
    try {
      if ((await gateway.read(checkout.externalId, false)).reference === checkout.id) return accountId;
    } catch (error) {
      if (!(error instanceof PaymentFailed) || error.isPassing) throw error;
    }
  }
  return null;
}

function refusalOf(ctx: Context, { provider }: PaymentCredentials, { reason }: PaymentFailed): Refusal {
  const message = describeFailure(ctx, provider, reason);
  if (reason !== 'BAD_KEY' && reason !== 'NOT_ALLOWED' && reason !== 'NOT_FOUND')
    return new Refusal('PROVIDER_FAILED', message);
  const field =
    provider === 'STRIPE' ? 'secretKey' : reason === 'BAD_KEY' ? 'clientSecret' : 'organizationSlug';
  return invalidFields({ [field]: message });
}

export async function connectAccount(
  ctx: Context,
  eventId: string,
  credentials: PaymentCredentials,
): Promise<GameEvent> {
  await requireTeamRights(ctx, eventId, 'OWNER');
  await attempts.enforce(ctx, ctx.requireViewer().id);
  const gateway = ctx.services.payments.gateway(credentials);
  const sameId = await tryOut(ctx, gateway, eventId)
    .then(() => findSameAccount(ctx, gateway, eventId, credentials))
    .catch((error: unknown) => {
      throw error instanceof PaymentFailed ? refusalOf(ctx, credentials, error) : error;
    });

  const { provider } = credentials;
  const account = {
    ...{
      id: sameId ?? newId(),
      eventId,
      provider,
      connectedAt: ctx.now,
      retiredAt: null,
      failureReason: null,
    },
    sealedCredentials: sealCredentials(ctx, credentials),
    organizationSlug: credentials.provider === 'HELLOASSO' ? credentials.organizationSlug : null,
    isTest:
      credentials.provider === 'HELLOASSO' ? credentials.isTest : /^.k_test_/.test(credentials.secretKey),
  };
  return ctx.transaction(async (tx) => {
    const event = await lockEvent(tx, eventId);
    await retireAccount(tx, eventId, account.id);
    await tx.db.upsert(PaymentAccount, account, ['id']);
    // Catches up with what happened while the old key was refused.
    await tx.db.update(Checkout, { accountId: account.id }, { checkAt: tx.now });
    await storeTerms(tx, eventId, { collectsOnline: true });
    await recordAudit(tx, 'payment_account.connected', { eventId, details: { provider } });
    const news = `Les paiements en ligne arrivent désormais sur le compte ${METHOD_NAMES[provider]} qui vient d’être relié.`;
    await tellTreasurers(tx, event, 'Compte de paiement relié', news);
    return event;
  });
}
