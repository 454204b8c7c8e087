import { AISDKError, APICallError } from 'ai';
import { ModelFailed } from '../../kernel/ports.js';

type Reason = ModelFailed['reason'];

/** Providers tell these apart only in the body of a 4xx. */
const EMPTY_ACCOUNT = /insufficient_quota|credit balance/i;
const CAUSES: [RegExp, Reason][] = [
  [/context[_ ](length|size|window)|prompt is too long|too large for model/i, 'TOO_LONG'],
  [/content_filter|content_policy/i, 'REFUSED'],
  [/temperature/i, 'BAD_TEMPERATURE'],
  [/model_not_found|invalid[_ ]model/i, 'UNKNOWN_MODEL'],
];

function reasonOf(status: number, body: string): Reason {
  if (status < 400) return 'WRONG_ADDRESS';
  if (status >= 500) return 'PROVIDER_DOWN';
  if (status === 401 || status === 403) return 'BAD_KEY';
  if (status === 402 || EMPTY_ACCOUNT.test(body)) return 'EMPTY_ACCOUNT';
  if (status === 404) return /model/i.test(body) ? 'UNKNOWN_MODEL' : 'WRONG_ADDRESS';
  if (status === 408) return 'TIMEOUT';
  if (status === 413) return 'TOO_LONG';
  if (status === 429) return 'RATE_LIMITED';
  return CAUSES.find(([pattern]) => pattern.test(body))?.[1] ?? 'BAD_REQUEST';
}

const MAX_WAIT_SECONDS = 3_600;

function waitOf(headers: Record<string, string>): number | undefined {
  const seconds = Number(headers['retry-after']);
  return seconds >= 0 ? Math.min(Math.ceil(seconds), MAX_WAIT_SECONDS) : undefined;
}

/** Undefined when the fault is ours. The SDK's errors hold the prompt and the reply, so none gets out. */
export function failureOf(error: unknown): ModelFailed | undefined {
  if (error instanceof ModelFailed) return error;
  if (!APICallError.isInstance(error)) {
    return AISDKError.isInstance(error) ? new ModelFailed('BAD_REQUEST') : undefined;
  }
  const { statusCode, responseBody = '', responseHeaders = {} } = error;
  if (statusCode === undefined) return new ModelFailed('UNREACHABLE');
  return new ModelFailed(reasonOf(statusCode, responseBody), waitOf(responseHeaders));
}
