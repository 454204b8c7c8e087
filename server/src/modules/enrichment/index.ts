import { type Module, scopeOfEventId } from '../../kernel/module.js';
import { EventEnrichmentResolver, UltimateAIContentResolver } from './ultimate-ai-content.resolver.js';

export const enrichmentModule: Module = {
  resolvers: [UltimateAIContentResolver, EventEnrichmentResolver],
  scopes: { UltimateAIContent: scopeOfEventId },
};
