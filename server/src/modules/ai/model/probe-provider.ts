import { z } from 'zod';
import type { ModelTool } from '../../../kernel/ports.js';
import { GenerationError } from '../generation-error.js';
import type { ProviderSetup } from '../settings/read-settings.js';
import { callProvider, requireKey } from './call-provider.js';
import { readReply } from './read-reply.js';

/** Someone is waiting for it. */
const PROBE_SECONDS = 20;

const PROBE = {
  system: 'Tu réponds uniquement par un objet JSON.',
  prompt: 'Réponds exactement {"ok": true}.',
  schema: z.object({ ok: z.boolean() }),
  // Some models think before they answer, out of the same budget.
  maxTokens: 1_024,
};

/** Sends a tiny request. Null when it was well answered. */
export async function probeProvider(
  models: ModelTool,
  {
    timeoutSeconds = PROBE_SECONDS,
    ...rest
  }: Omit<ProviderSetup, 'timeoutSeconds'> & { timeoutSeconds?: number },
): Promise<GenerationError | null> {
  const setup = { ...rest, timeoutSeconds: Math.min(timeoutSeconds, PROBE_SECONDS) };
  try {
    requireKey(setup);
    readReply(await callProvider(models, setup, PROBE), PROBE.schema);
    return null;
  } catch (error) {
    if (error instanceof GenerationError) return error;
    throw error;
  }
}
