import type { ApolloServerPlugin } from '@apollo/server';
import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  getNullableType,
  GraphQLError,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isListType,
  Kind,
  type SelectionSetNode,
  type ValidationContext,
  type ValidationRule,
} from 'graphql';
import { Refusal } from '../../kernel/errors.js';
import { formatNumber } from '../../kernel/french.js';
import { LIMITS } from '../../kernel/limits.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { wrapResolvers } from './wrap-resolvers.js';

function limitReached(limit: number, unit: string): Refusal {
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

function countFields(selectionSet: SelectionSetNode | undefined, info: GraphQLResolveInfo): number {
  if (!selectionSet) return 0;
  let size = selectionSizes.get(selectionSet);
  if (size === undefined) {
    size = 0;
    for (const node of selectionSet.selections) {
      const inner = node.kind === Kind.FRAGMENT_SPREAD ? info.fragments[node.name.value] : node;
      size += (node.kind === Kind.FIELD ? 1 : 0) + countFields(inner?.selectionSet, info);
    }
    selectionSizes.set(selectionSet, size);
  }
  return size;
}

/**
 * A list costs its real length times the fields asked of each item. No estimate made before running could
 * both admit a whole game and refuse a cycle through one. Past the limit, lists stop growing.
 */
export function chargeListCosts(schema: GraphQLSchema): GraphQLSchema {
  return wrapResolvers(schema, (resolve, { config }) => {
    if (!isListType(getNullableType(config.type))) return resolve;
    return async (source, args, ctx, info) => {
      if (ctx.cost > LIMITS.queryCost) return [];
      const items = (await resolve(source, args, ctx, info)) as unknown[] | null;
      const fields = info.fieldNodes.reduce((sum, node) => sum + countFields(node.selectionSet, info), 0);
      ctx.cost += (items?.length ?? 0) * Math.max(fields, 1);
      return ctx.cost > LIMITS.queryCost ? [] : items;
    };
  });
}

/** Replaces a response whose lists were cut short, so that nobody takes them for empty. */
export const refuseCostlyResponses: ApolloServerPlugin<RequestContext> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ contextValue, response }) {
        if (contextValue.cost > LIMITS.queryCost) {
          const { message, extensions } = limitReached(LIMITS.queryCost, 'champs dans ses listes');
          response.body = { kind: 'single', singleResult: { data: null, errors: [{ message, extensions }] } };
        }
        return Promise.resolve();
      },
    }),
};
