import type { LanguageModel } from 'ai';
import type { ModelConnection } from '../../kernel/ports.js';
import { guardedFetch } from './guarded-fetch.js';
import { compatibleBody } from './compatible-body.js';

const OWN_ADDRESSES: Record<ModelConnection['provider'], string> = {
  ANTHROPIC: 'https://api.anthropic.com/v1',
  MISTRAL: 'https://api.mistral.ai/v1',
  OPENAI_COMPATIBLE: 'https://api.openai.com/v1',
};

export async function languageModelOf(connection: ModelConnection): Promise<LanguageModel> {
  const { provider, model, baseUrl, apiKey } = connection;
  // Left undefined, the address and the key would be read from the SDK's own environment variables.
  const options = { baseURL: baseUrl ?? OWN_ADDRESSES[provider], apiKey: apiKey ?? '', fetch: guardedFetch };
  switch (provider) {
    case 'ANTHROPIC':
      return (await import('@ai-sdk/anthropic')).createAnthropic(options)(model);
    case 'MISTRAL':
      return (await import('@ai-sdk/mistral')).createMistral(options)(model);
    case 'OPENAI_COMPATIBLE':
      return (await import('@ai-sdk/openai-compatible')).createOpenAICompatible({
        ...options,
        name: 'compatible',
        supportsStructuredOutputs: true,
        transformRequestBody: (body) => compatibleBody(options.baseURL, body),
      })(model);
  }
}
