import { z } from 'zod';
import type { CheckoutRequest, HelloAssoCredentials, PaymentGateway } from '../../../kernel/payment-port.js';
import { intentSchema, stateOf } from './replies.js';
import { readReply, send } from './send.js';
import type { TokenStore } from './token-store.js';

const ITEM_NAME_LENGTH = 250;

const openedSchema = z.object({ id: z.int(), redirectUrl: z.url({ protocol: /^https?$/ }) });

function intentOf({ reference, cents, label, payer, ...request }: CheckoutRequest): object {
  return {
    totalAmount: cents,
    initialAmount: cents,
    itemName: label.slice(0, ITEM_NAME_LENGTH).toWellFormed(),
    backUrl: request.backUrl,
    errorUrl: request.errorUrl,
    returnUrl: request.returnUrl,
    containsDonation: request.containsDonation,
    metadata: { reference },
    ...(payer && { payer }),
  };
}

export function helloAssoGateway(
  origin: string,
  credentials: HelloAssoCredentials,
  tokens: TokenStore,
): PaymentGateway {
  const intents = `/organizations/${encodeURIComponent(credentials.organizationSlug)}/checkout-intents`;

  const call = (method: 'GET' | 'POST', path: string, body?: object): Promise<string> =>
    tokens.withToken(origin, credentials, (token) =>
      send(`${origin}/v5${path}`, {
        method,
        headers: {
          authorization: `Bearer ${token}`,
          accept: 'application/json',
          'content-type': 'application/json',
        },
        body: body && JSON.stringify(body),
      }),
    );

  return {
    async open(request) {
      const { id, redirectUrl } = readReply(openedSchema, await call('POST', intents, intentOf(request)));
      return { id: String(id), url: redirectUrl };
    },
    // HelloAsso has no way to close an intent.
    read: async (id) =>
      stateOf(readReply(intentSchema, await call('GET', `${intents}/${encodeURIComponent(id)}`))),
    async refund(payment, cents) {
      // Some payments can only be refunded whole, which is asked for by naming no amount.
      const query = cents === payment.cents ? '' : `?amount=${cents}`;
      await call('POST', `/payments/${encodeURIComponent(payment.id)}/refund${query}`);
    },
  };
}
