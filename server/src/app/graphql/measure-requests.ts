import type { ApolloServerPlugin } from '@apollo/server';
import type { RequestContext } from '../../kernel/request-context.js';

export const measureRequests: ApolloServerPlugin<RequestContext> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ contextValue: ctx, response: { body } }) {
        const errors = body.kind === 'single' ? (body.singleResult.errors ?? []) : [];
        ctx.services.requests.record({
          ms: performance.now() - ctx.openedAt,
          hasFailed: errors.some(({ extensions }) => extensions?.code === 'INTERNAL_SERVER_ERROR'),
        });
        return Promise.resolve();
      },
    }),
};
