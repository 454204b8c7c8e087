import type { z } from 'zod';
import { PaymentFailed } from '../../../kernel/payment-port.js';
import { failureOfStatus, TIMEOUT_MS } from '../failures.js';

function unavailable(): never {
  throw new PaymentFailed('UNAVAILABLE');
}

/** Only the status of a refusal is read: its body has no documented shape. */
export async function send(url: string, init: RequestInit): Promise<string> {
  const response = await fetch(url, {
    ...init,
    // A redirect would carry the key elsewhere.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unavailable);
  const body = await response.text().catch(unavailable);
  if (response.ok) return body;
  throw new PaymentFailed(response.status === 409 ? 'NOT_VERIFIED' : failureOfStatus(response.status));
}

export function parseJson<Reply>(schema: z.ZodType<Reply>, body: string): Reply | undefined {
  try {
    return schema.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

/** A reply that cannot be read says nothing, least of all that nobody paid. */
export function readReply<Reply>(schema: z.ZodType<Reply>, body: string): Reply {
  return parseJson(schema, body) ?? unavailable();
}
