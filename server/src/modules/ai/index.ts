import { type Module, scopeOfEventId } from '../../kernel/module.js';
import { AiConsoleResolver } from './console/console.resolver.js';
import { Generation, ModelCall } from './generations/generation.entity.js';
import { GenerationResolver } from './generations/generation.resolver.js';
import { tidyGenerations } from './generations/tidy-generations.js';
import { PromptOverride } from './prompts/prompt-override.entity.js';
import { PromptResolver } from './prompts/prompt.resolver.js';
import { AiSettingsResolver } from './settings/settings.resolver.js';
import { StoredSettings } from './settings/stored-settings.entity.js';

export { AiTest, timedTest } from './console/timed-test.js';
export { AiEngine, type AiProvider, engineOf } from './engine.js';
export { causeOf, GenerationError } from './generation-error.js';
export { addWritingTime, finishGeneration } from './generations/finish-generation.js';
export { Generation } from './generations/generation.entity.js';
export { startGeneration } from './generations/start-generation.js';
export { askModel } from './model/ask-model.js';
export { probeProvider } from './model/probe-provider.js';
export { isProviderFailure } from './model/provider-state.js';
export type { PromptKey } from './prompts/default-prompts.js';
export { fillPrompt } from './prompts/fill-prompt.js';
export { type Prompt, readPrompts } from './prompts/read-prompts.js';
export type { PromptVariableName } from './prompts/variables.js';
export { type ProviderSetup, readAiSettings, readProviderSetup } from './settings/read-settings.js';

export const aiModule: Module = {
  entities: [StoredSettings, PromptOverride, Generation, ModelCall],
  resolvers: [AiSettingsResolver, PromptResolver, GenerationResolver, AiConsoleResolver],
  scopes: {
    Generation: (generation: Generation) => ({ ...scopeOfEventId(generation), userId: generation.userId }),
    ModelCall: scopeOfEventId,
  },
  sweeps: [tidyGenerations],
};
