import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Logger } from 'pino';
import { LIMITS } from '../../kernel/limits.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { buildExecutableSchema } from './executable-schema.js';
import { executorOf } from './execute-operation.js';
import { formatError, tagErrorsWithRequest } from './format-error.js';
import { measureRequests } from './measure-requests.js';
import { queryLimitRules, refuseCostlyResponses } from './query-limits.js';

// It holds no state, so the servers of one process share it.
const schema = buildExecutableSchema();

/** Sets each option whose default follows NODE_ENV, so that it behaves the same everywhere. */
export async function startApolloServer(log: Logger): Promise<ApolloServer<RequestContext>> {
  const apollo = new ApolloServer<RequestContext>({
    gateway: executorOf(schema),
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: { maxLexicalTokens: LIMITS.queryTokens },
    validationRules: queryLimitRules,
    formatError: (formatted, error) => formatError(log, formatted, error),
    plugins: [
      tagErrorsWithRequest,
      refuseCostlyResponses,
      measureRequests,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
