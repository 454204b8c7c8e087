import { getDirective } from '@graphql-tools/utils';
import { assertObjectType } from 'graphql';
import { isIntervening, needsScope, type Requirement, satisfies, type Scope } from '../../kernel/access.js';
import { eventNotFound, forbidden } from '../../kernel/errors.js';
import type { ScopeFinder } from '../../kernel/module.js';
import { journalIntervention } from '../../modules/audit/index.js';
import { loadEvent } from '../../modules/events/index.js';
import type { Resolve, SchemaField, Wrapper } from './wrap-resolvers.js';

const noScope: ScopeFinder = () => ({});

function requirementOf({ schema, typeName, fieldName, config }: SchemaField): Requirement {
  const type = assertObjectType(schema.getType(typeName));
  const [directive] = getDirective(schema, config, 'auth') ?? getDirective(schema, type, 'auth') ?? [];
  if (!directive) throw new Error(`${typeName}.${fieldName} has no @auth rule.`);
  return directive as Requirement;
}

/** Stays synchronous when its scope is, since it runs for each field of each row. */
function guardField(resolve: Resolve, requirement: Requirement, findScope: ScopeFinder): Resolve {
  return (source, args, ctx, info) => {
    const decide = (scope: Scope): unknown => {
      if (!satisfies(ctx.viewer, requirement, scope)) throw forbidden();
      return resolve(source, args, ctx, info);
    };
    const scope = ctx.viewer ? findScope(source as never, ctx) : {};
    return scope instanceof Promise ? scope.then(decide) : decide(scope);
  };
}

function guardOperation(resolve: Resolve, requirement: Requirement, findScope: ScopeFinder): Resolve {
  return async (source, args, ctx, info) => {
    const viewer = ctx.requireViewer();
    const scope = await findScope(args as never, ctx);
    const [eventId] = scope.eventIds ?? [];
    if (!satisfies(viewer, requirement, scope)) {
      // To someone who may not see an event, it does not exist.
      throw eventId !== undefined && !(await loadEvent(ctx, eventId)) ? eventNotFound() : forbidden();
    }
    const run = (): unknown => resolve(source, args, ctx, info);
    return info.parentType.name === 'Mutation' && isIntervening(viewer, requirement, scope)
      ? journalIntervention(ctx, { operation: info.fieldName, area: requirement.area, eventId }, run)
      : run();
  };
}

/** Throws, so that the server does not start, when a field has no rule or a rule cannot find its event. */
export function enforceAuth(scopes: Record<string, ScopeFinder>): Wrapper {
  return (resolve, field) => {
    const requirement = requirementOf(field);
    if (requirement.requires.includes('PUBLIC')) return resolve;

    const { typeName, fieldName } = field;
    const isOperation = typeName === 'Query' || typeName === 'Mutation';
    const scopeName = isOperation ? `${typeName}.${fieldName}` : typeName;
    const findScope = needsScope(requirement) ? scopes[scopeName] : noScope;
    if (!findScope) throw new Error(`${typeName}.${fieldName} needs a scope function named ${scopeName}.`);
    return (isOperation ? guardOperation : guardField)(resolve, requirement, findScope);
  };
}
