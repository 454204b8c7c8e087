import type { GraphiQLProps } from 'graphiql';
import { getOperationAST, OperationTypeNode, parse, type ExecutionResult } from 'graphql';
import { toFailure } from '../../shared/api/failure';

type Transport = NonNullable<GraphiQLProps['transport']>;

const ENDPOINT = '/graphql';

function isMutation(query: string, operationName?: string | null): boolean {
  try {
    return getOperationAST(parse(query), operationName)?.operation === OperationTypeNode.MUTATION;
  } catch {
    return false;
  }
}

/** Posts once: GraphiQL's own transport first probes the server, and words its failures in English. */
export function createTransport(send: typeof fetch, onMutation: () => void): Transport {
  return {
    url: ENDPOINT,
    method: 'POST',
    supportedMethods: ['POST'],
    async send({ query, variables, operationName, signal }) {
      const start = performance.now();
      try {
        const response = await send(ENDPOINT, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify({ query, variables, operationName }),
          signal,
        });
        const body = (await response.json()) as ExecutionResult;
        return { ok: !body.errors, body, timing: { totalMs: performance.now() - start }, size: {} };
      } catch (error) {
        const failure = new Error(toFailure(error).message);
        // GraphiQL would print it in the answer.
        delete failure.stack;
        throw failure;
      } finally {
        // One that failed, or lost its answer, may still have changed something.
        if (isMutation(query, operationName)) onMutation();
      }
    },
  };
}
