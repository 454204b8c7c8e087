import { IsNull, Not } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { PaymentFailed } from '../../../kernel/payment-port.js';
import { RateLimit } from '../../accounts/index.js';
import { METHOD_NAMES } from '../../registrations/index.js';
import { Checkout } from './checkout.entity.js';
import { reconcile } from './reconcile.js';

const checks = new RateLimit('payment-check', 100, 10);
const LATEST_CHECKOUTS = 10;

export async function checkPayments(ctx: Context, registrationId: string): Promise<void> {
  await checks.enforce(ctx, ctx.requireViewer().id);
  const checkouts = await ctx.db.find(Checkout, {
    where: [
      { registrationId, checkAt: Not(IsNull()) },
      { registrationId, status: 'PAID' },
    ],
    order: { createdAt: 'DESC' },
    take: LATEST_CHECKOUTS,
  });
  for (const { id, provider } of checkouts)
    await reconcile(ctx, id).catch((error: unknown) => {
      if (!(error instanceof PaymentFailed)) throw error;
      throw new Refusal(
        'PROVIDER_FAILED',
        `${METHOD_NAMES[provider]} ne répond pas pour le moment. Ne payez pas une seconde fois : la vérification reprendra toute seule, et la place est gardée en attendant.`,
      );
    });
}
