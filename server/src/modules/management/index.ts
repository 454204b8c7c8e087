import { type Module, scopeOfEventId } from '../../kernel/module.js';
import { ManagementResolver } from './management.resolver.js';
import { EventStatsResolver } from './stats.resolver.js';

export { summarize } from './history/summarize.js';

export const managementModule: Module = {
  resolvers: [ManagementResolver, EventStatsResolver],
  scopes: { 'Query.teamTasks': scopeOfEventId, 'Query.eventHistory': scopeOfEventId },
};
