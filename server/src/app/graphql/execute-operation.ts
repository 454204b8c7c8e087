import type { ApolloServerOptionsWithGateway } from '@apollo/server';
import {
  type DocumentNode,
  execute,
  type ExecutionResult,
  getNamedType,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  isLeafType,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  typeFromAST,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { RequestContext } from '../../kernel/request-context.js';
import { countFields } from './query-limits.js';

/** Compiling costs several runs, so only a query that keeps coming back earns it. */
export const RUNS_BEFORE_COMPILING = 10;
const MOST_COMPILED = 100;
/** The code grows with each spread of a fragment, whatever the data. */
const MOST_FIELDS = 500;

// Apollo keeps the documents that it has parsed, so the same text gives the same node.
const runs = new WeakMap<OperationDefinitionNode, number>();
/** Code, never answers. The oldest comes first. */
export const compiled = new Map<OperationDefinitionNode, CompiledQuery>();

/**
 * The compiler pastes the query into JavaScript, so it gets none that holds a string or a reserved name. It also
 * departs from the standard on directives, default values and input objects.
 */
function isPlain(schema: GraphQLSchema, document: DocumentNode): boolean {
  const doubts: unknown[] = [];
  const doubt = (node: unknown): void => void doubts.push(node);
  visit(document, {
    StringValue: doubt,
    Directive: doubt,
    ObjectValue: doubt,
    Name(node) {
      if (node.value in Object.prototype) doubt(node);
    },
    VariableDefinition(node) {
      if (node.defaultValue || !isLeafType(getNamedType(typeFromAST(schema, node.type)))) doubt(node);
    },
  });
  return doubts.length === 0;
}

function canCompile(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): boolean {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const byName = Object.fromEntries(fragments.map((node) => [node.name.value, node]));
  return (
    operation.operation === OperationTypeNode.QUERY &&
    isPlain(schema, document) &&
    countFields(operation.selectionSet, byName) <= MOST_FIELDS
  );
}

function compiledFormOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): CompiledQuery | undefined {
  const count = (runs.get(operation) ?? 0) + 1;
  runs.set(operation, count);
  if (count === RUNS_BEFORE_COMPILING && canCompile(schema, document, operation)) {
    const query = compileQuery(schema, document, operation.name?.value);
    if (isCompiledQuery(query)) compiled.set(operation, query);
    const [oldest] = compiled.keys();
    if (oldest && compiled.size > MOST_COMPILED) {
      compiled.delete(oldest);
      runs.delete(oldest);
    }
  }
  return compiled.get(operation);
}

/** The compiler's errors may lack `extensions`, which Apollo reads. */
function asStandardError({ message, path, locations, originalError }: GraphQLError): GraphQLError {
  return Object.assign(new GraphQLError(message, { path, originalError }), { locations });
}

interface Request {
  document: DocumentNode;
  /** Undefined when the request names one that the document lacks. */
  operation?: OperationDefinitionNode;
  request: { operationName?: string; variables?: Record<string, unknown> };
  context: unknown;
}

async function run(schema: GraphQLSchema, asked: Request): Promise<ExecutionResult> {
  const { document, operation, context: contextValue } = asked;
  const { operationName, variables: variableValues = {} } = asked.request;
  const query = operation && compiledFormOf(schema, document, operation);
  // Only graphql-js words a wrong variable as the caller's mistake.
  if (!query || getVariableValues(schema, operation.variableDefinitions ?? [], variableValues).errors)
    return execute({ schema, document, operationName, variableValues, contextValue });
  const { data, errors } = await query.query(undefined, contextValue, variableValues);
  return errors ? { errors: errors.map(asStandardError), data } : { data };
}

/**
 * Runs frequent queries as compiled code, through the same guarded resolvers. A gateway is Apollo's only
 * way to take another executor.
 */
export function executorOf(schema: GraphQLSchema): ApolloServerOptionsWithGateway<RequestContext>['gateway'] {
  let announce: ((loaded: { apiSchema: GraphQLSchema; coreSupergraphSdl: string }) => void) | undefined;
  return {
    onSchemaLoadOrUpdate(listener) {
      announce = listener;
      return () => undefined;
    },
    load() {
      announce?.({ apiSchema: schema, coreSupergraphSdl: '' });
      return Promise.resolve({ executor: (request) => run(schema, request) });
    },
    stop: () => Promise.resolve(),
  };
}
