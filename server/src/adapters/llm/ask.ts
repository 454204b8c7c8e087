import { type FinishReason, generateText, Output } from 'ai';
import { type ModelConnection, ModelFailed, type ModelReply, type ModelRequest } from '../../kernel/ports.js';
import { failureOf } from './failure-of.js';
import { languageModelOf } from './language-model.js';

globalThis.AI_SDK_LOG_WARNINGS = false;

const ENDINGS: Partial<Record<FinishReason, ModelReply['ending']>> = {
  length: 'TRUNCATED',
  'content-filter': 'REFUSED',
};

const MAX_TOKEN_COUNT = 10_000_000;

function tokenCount(count: number | undefined): number | null {
  return count !== undefined && count >= 0 && count <= MAX_TOKEN_COUNT ? Math.round(count) : null;
}

export async function ask(connection: ModelConnection, request: ModelRequest): Promise<ModelReply> {
  const { system, prompt, schema, maxTokens, temperature, timeoutSeconds, signal } = request;
  signal?.throwIfAborted();
  const model = await languageModelOf(connection);
  const timeout = AbortSignal.timeout(timeoutSeconds * 1_000);
  try {
    const { text, finishReason, rawFinishReason, usage } = await generateText({
      model,
      system,
      prompt,
      // Asks for the shape but leaves the text unparsed, so that a faulty reply keeps its words and tokens.
      output: { ...Output.text(), responseFormat: Output.object({ schema }).responseFormat },
      maxOutputTokens: maxTokens,
      temperature: temperature ?? undefined,
      maxRetries: 0,
      abortSignal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    // Mistral's SDK names neither a failure nor a refusal.
    if (rawFinishReason === 'error') throw new ModelFailed('PROVIDER_DOWN');
    return {
      text,
      ending: rawFinishReason === 'content_filter' ? 'REFUSED' : (ENDINGS[finishReason] ?? 'COMPLETE'),
      inputTokens: tokenCount(usage.inputTokens),
      outputTokens: tokenCount(usage.outputTokens),
    };
  } catch (error) {
    signal?.throwIfAborted();
    throw timeout.aborted ? new ModelFailed('TIMEOUT') : (failureOf(error) ?? error);
  }
}
