import type { ModelTool } from '../../kernel/ports.js';

/** The SDK is large, and many sites never call it. */
export const modelTool: ModelTool = {
  ask: async (connection, request) => (await import('./ask.js')).ask(connection, request),
};
