import type { Clock } from '../../kernel/clock.js';
import type { PaymentAddresses, PaymentTool } from '../../kernel/payment-port.js';
import { helloAssoGateway } from './helloasso/gateway.js';
import { readHelloAssoNotification } from './helloasso/replies.js';
import { TokenStore } from './helloasso/token-store.js';
import { readStripeNotification, stripeGateway } from './stripe.js';

export function paymentTool(addresses: PaymentAddresses, clock: Clock): PaymentTool {
  const tokens = new TokenStore(clock);
  return {
    gateway(credentials) {
      if (credentials.provider === 'STRIPE') return stripeGateway(addresses.stripe, credentials, clock);
      const origin = credentials.isTest ? addresses.helloAssoSandbox : addresses.helloAsso;
      return helloAssoGateway(origin, credentials, tokens);
    },
    readNotification: async (provider, notification, secrets) =>
      provider === 'STRIPE'
        ? readStripeNotification(notification, secrets, clock.now())
        : readHelloAssoNotification(notification.body),
  };
}
