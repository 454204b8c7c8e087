import type { ApolloServerPlugin } from '@apollo/server';
import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  getNullableType,
  GraphQLError,
  type GraphQLResolveInfo,
  isListType,
  Kind,
  OperationTypeNode,
  type SelectionSetNode,
  type ValidationContext,
  type ValidationRule,
} from 'graphql';
import { Refusal } from '../../kernel/errors.js';
import { formatNumber } from '../../kernel/french.js';
import { LIMITS } from '../../kernel/limits.js';
import type { RequestContext } from '../../kernel/request-context.js';
import type { Resolve, Wrapper } from './wrap-resolvers.js';

export function limitReached(limit: number, unit: string): Refusal {
  return new Refusal('LIMIT_REACHED', `Une requête est limitée à ${formatNumber(limit)} ${unit}.`);
}

function limitOptions(n: number, unit: string): NonNullable<Parameters<typeof maxDepthRule>[0]> {
  const refuse = (context: ValidationContext | null): void => {
    const refusal = limitReached(n, unit);
    context?.reportError(new GraphQLError(refusal.message, { originalError: refusal }));
  };
  return { n, propagateOnRejection: false, onReject: [refuse] };
}

export const queryLimitRules: ValidationRule[] = [
  maxDepthRule({ ...limitOptions(LIMITS.queryDepth, 'niveaux d’imbrication'), flattenFragments: true }),
  maxAliasesRule(limitOptions(LIMITS.queryAliases, 'alias')),
];

const selectionSizes = new WeakMap<SelectionSetNode, number>();

export function countFields(
  selectionSet: SelectionSetNode | undefined,
  fragments: GraphQLResolveInfo['fragments'],
): number {
  if (!selectionSet) return 0;
  let size = selectionSizes.get(selectionSet);
  if (size === undefined) {
    size = 0;
    for (const node of selectionSet.selections) {
      const inner = node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node;
      size += (node.kind === Kind.FIELD ? 1 : 0) + countFields(inner?.selectionSet, fragments);
    }
    selectionSizes.set(selectionSet, size);
  }
  return size;
}

const CHARACTERS_PER_FIELD = 100;

function textCost(value: unknown): number {
  return typeof value === 'string' ? Math.floor(value.length / CHARACTERS_PER_FIELD) : 0;
}

function charged(ctx: RequestContext, text: unknown): unknown {
  ctx.cost += textCost(text);
  return text;
}

function chargeText(resolve: Resolve): Resolve {
  return (source, args, ctx, info) => {
    const value = ctx.cost > LIMITS.queryCost ? '' : resolve(source, args, ctx, info);
    return value instanceof Promise ? value.then((text) => charged(ctx, text)) : charged(ctx, value);
  };
}

function chargeList(resolve: Resolve): Resolve {
  return async (source, args, ctx, info) => {
    if (ctx.cost > LIMITS.queryCost) return [];
    const items = (await resolve(source, args, ctx, info)) as unknown[] | null;
    const fields = info.fieldNodes.reduce(
      (sum, node) => sum + countFields(node.selectionSet, info.fragments),
      0,
    );
    for (const item of items ?? []) ctx.cost += Math.max(fields, 1) + textCost(item);
    return ctx.cost > LIMITS.queryCost ? [] : items;
  };
}

/**
 * A list costs its real length times the fields asked of each item, and a long text counts as many fields.
 * No estimate made before running could both admit a whole game and refuse a cycle through one. Past the
 * limit, the response stops growing.
 */
export const chargeCosts: Wrapper = (resolve, { config }) => {
  const type = getNullableType(config.type);
  if (isListType(type)) return chargeList(resolve);
  return String(type) === 'String' ? chargeText(resolve) : resolve;
};

/** Replaces a response that was cut short, so that nobody takes its lists for empty. */
export const refuseCostlyResponses: ApolloServerPlugin<RequestContext> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ contextValue, operation, response }) {
        if (contextValue.cost > LIMITS.queryCost) {
          const refusal = limitReached(LIMITS.queryCost, 'champs en réponse');
          // Only the answer is refused: a mutation has committed by now.
          const wasApplied = operation?.operation === OperationTypeNode.MUTATION;
          const message = wasApplied
            ? `${refusal.message} La modification a bien été enregistrée.`
            : refusal.message;
          const extensions = { ...refusal.extensions, wasApplied };
          response.body = { kind: 'single', singleResult: { data: null, errors: [{ message, extensions }] } };
        }
        return Promise.resolve();
      },
    }),
};
