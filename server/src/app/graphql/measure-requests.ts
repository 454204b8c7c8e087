import type { ApolloServerPlugin } from '@apollo/server';
import { Kind, type OperationDefinitionNode } from 'graphql';
import type { RequestContext } from '../../kernel/request-context.js';

/** Not the operation's own name nor an alias, which the client chooses. Only a valid operation gets here. */
function rootFieldOf({ operation, selectionSet }: OperationDefinitionNode): string {
  const field = selectionSet.selections.find((node) => node.kind === Kind.FIELD);
  return field ? `${operation} ${field.name.value}` : operation;
}

export const measureRequests: ApolloServerPlugin<RequestContext> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ contextValue: ctx, operation, response: { body } }) {
        const errors = body.kind === 'single' ? (body.singleResult.errors ?? []) : [];
        const hasFailed = errors.some(({ extensions }) => extensions?.code === 'INTERNAL_SERVER_ERROR');
        ctx.services.requests.record({ ms: performance.now() - ctx.openedAt, hasFailed });
        ctx.trace.operation = operation && rootFieldOf(operation);
        ctx.trace.code = hasFailed
          ? 'INTERNAL_SERVER_ERROR'
          : (errors[0]?.extensions?.code as string | undefined);
        return Promise.resolve();
      },
    }),
};
