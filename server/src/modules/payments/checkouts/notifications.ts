import type { Context, Transaction } from '../../../kernel/context.js';
import type { PaymentHint, PaymentNotification, PaymentProvider } from '../../../kernel/payment-port.js';
import { readSigned, sign } from '../../../kernel/secrets.js';
import { isId } from '../../../kernel/validation.js';
import { PaymentAccount, ProviderEnum } from '../accounts/account.entity.js';
import { credentialsOf } from '../accounts/gateway.js';
import { checkJob } from './reconcile.js';

const PURPOSE = 'payment-notifications';

export function notificationUrlOf({ config }: Context, eventId: string, provider: PaymentProvider): string {
  return `${config.publicUrl}/payment-notifications/${provider.toLowerCase()}/${sign(config, PURPOSE, eventId)}`;
}

async function signingSecrets(ctx: Context, eventId: string): Promise<string[]> {
  return (await ctx.db.findBy(PaymentAccount, { eventId })).flatMap((account) => {
    const credentials = credentialsOf(ctx, account);
    return (credentials?.provider === 'STRIPE' ? credentials.webhookSecret : null) ?? [];
  });
}

/** In any event, since HelloAsso takes one address for a whole association. Returns their accounts. */
async function queueChecks(
  tx: Transaction,
  provider: PaymentProvider,
  { reference = '', checkoutId, paymentId }: PaymentHint,
): Promise<string[]> {
  const queued = await tx.db.query<{ id: string; accountId: string }[]>(
    `WITH queued AS (
       UPDATE checkouts SET is_queued = true WHERE provider = $1 AND NOT is_queued AND id IN (
         SELECT $2::uuid UNION SELECT id FROM checkouts WHERE external_id = $3
         UNION SELECT checkout_id FROM online_payments WHERE external_id = $4)
       RETURNING id, account_id
     ) SELECT id, account_id AS "accountId" FROM queued`,
    [provider, isId(reference) ? reference : null, checkoutId, paymentId],
  );
  await checkJob.enqueue(
    tx,
    queued.map(({ id }) => ({ id })),
    1,
  );
  return queued.map(({ accountId }) => accountId);
}

/** A notification only prompts a read of the provider, so no order, repeat or forgery of them can mislead. */
export async function takeNotification(
  ctx: Context,
  address: { provider: string; token: string },
  notification: PaymentNotification,
): Promise<'TAKEN' | 'INVALID' | 'UNKNOWN_ADDRESS'> {
  const provider = Object.values(ProviderEnum).find((name) => name.toLowerCase() === address.provider);
  const eventId = readSigned(ctx.config, PURPOSE, address.token);
  if (!provider || !eventId) return 'UNKNOWN_ADDRESS';
  const hint = await ctx.services.payments.readNotification(
    provider,
    notification,
    await signingSecrets(ctx, eventId),
  );
  if (!hint) return 'INVALID';
  // Once the checkouts are unlocked: changing an account locks it first, then its checkouts.
  for (const accountId of await ctx.transaction((tx) => queueChecks(tx, provider, hint)))
    await ctx.db.update(PaymentAccount, accountId, { notifiedAt: ctx.now });
  return 'TAKEN';
}
