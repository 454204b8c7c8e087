import { raw, Router } from 'express';
import { Context, type Services } from '../../kernel/context.js';
import { LIMITS } from '../../kernel/limits.js';
import { takeNotification } from '../../modules/payments/index.js';

const STATUSES = { TAKEN: 200, INVALID: 400, UNKNOWN_ADDRESS: 404 };

/** Open during maintenance: a provider gives up after a few tries. HelloAsso takes only 200 for a yes. */
export function paymentRoutes(services: Services): Router {
  return Router().post(
    '/payment-notifications/:provider/:token',
    raw({ type: () => true, limit: LIMITS.notificationBytes, inflate: false }),
    async (request, response) => {
      const body: unknown = request.body;
      const outcome = await takeNotification(new Context(services), request.params, {
        body: Buffer.isBuffer(body) ? body : Buffer.alloc(0),
        signature: request.get('stripe-signature'),
      });
      response.status(STATUSES[outcome]).end();
    },
  );
}
