import { IsNull } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { type PaymentCredentials, PaymentFailed, type PaymentGateway } from '../../../kernel/payment-port.js';
import { seal, unseal } from '../../../kernel/secrets.js';
import { lockEventEvenDeleted } from '../../events/index.js';
import { tellTreasurers } from '../letters.js';
import { PaymentAccount } from './account.entity.js';
import { describeFailure } from './failures.js';

const PURPOSE = 'payment-credentials';

export function sealCredentials({ config }: Context, credentials: PaymentCredentials): string {
  return seal(config, PURPOSE, JSON.stringify(credentials));
}

/** Null once erased, or when the site's key has changed. */
export function credentialsOf(
  { config }: Context,
  { sealedCredentials }: PaymentAccount,
): PaymentCredentials | null {
  const text = sealedCredentials && unseal(config, PURPOSE, sealedCredentials);
  return text ? (JSON.parse(text) as PaymentCredentials) : null;
}

export function gatewayOf(ctx: Context, account: PaymentAccount): PaymentGateway {
  const credentials = credentialsOf(ctx, account);
  if (!credentials) throw new PaymentFailed('BAD_KEY');
  return ctx.services.payments.gateway(credentials);
}

/** Tells the treasurers once, until the account works again. */
export async function reportFailure(
  ctx: Context,
  account: PaymentAccount,
  { reason }: PaymentFailed,
): Promise<void> {
  if (account.failureReason || account.retiredAt) return;
  await ctx.transaction(async (tx) => {
    const event = await lockEventEvenDeleted(tx, account.eventId);
    // The owner may have entered new credentials meanwhile.
    const unchanged = {
      id: account.id,
      sealedCredentials: account.sealedCredentials ?? '',
      failureReason: IsNull(),
    };
    const { affected } = await tx.db.update(PaymentAccount, unchanged, { failureReason: reason });
    if (affected)
      await tellTreasurers(
        tx,
        event,
        'Paiement en ligne en panne',
        describeFailure(ctx, account.provider, reason),
      );
  });
}
