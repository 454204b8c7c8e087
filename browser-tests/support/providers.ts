import { startHelloAssoDouble } from '../../server/test/harness/helloasso-double.js';
import { startStripeDouble } from '../../server/test/harness/stripe-double.js';

export interface Providers {
  helloAsso: Awaited<ReturnType<typeof startHelloAssoDouble>>;
  stripe: Awaited<ReturnType<typeof startStripeDouble>>;
  /** The settings that send a server to them, and never to the real ones. */
  environment: Record<string, string>;
}

export async function withProviders<Result>(
  work: (providers: Providers) => Promise<Result>,
): Promise<Result> {
  const helloAsso = await startHelloAssoDouble({ allowsLoopback: true });
  const stripe = await startStripeDouble();
  const environment = {
    HELLOASSO_URL: helloAsso.url,
    HELLOASSO_SANDBOX_URL: helloAsso.url,
    STRIPE_URL: stripe.url,
  };
  try {
    return await work({ helloAsso, stripe, environment });
  } finally {
    await Promise.all([helloAsso.stop(), stripe.stop()]);
  }
}
