import type { SmsAccount } from '../kernel/config.js';
import { propertyOf } from '../kernel/errors.js';
import { SmsFailed, type SmsFailure, type SmsGateway } from '../kernel/ports.js';

const TIMEOUT_MS = 15_000;
/** The request never left, so trying again cannot send twice. */
const CONNECTION_ERRORS = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
];

function failureOfStatus(status: number): SmsFailure {
  if (status === 401 || status === 403) return 'BAD_KEY';
  if (status === 402) return 'NO_CREDIT';
  return status === 429 || status >= 500 ? 'BUSY' : 'REFUSED';
}

function failureOfError(error: unknown): SmsFailure {
  const code = error instanceof Error ? propertyOf(error.cause, 'code') : undefined;
  return CONNECTION_ERRORS.includes(code ?? '') ? 'UNREACHABLE' : 'NO_ANSWER';
}

export function brevoGateway({ apiKey, baseUrl, sender }: SmsAccount): SmsGateway {
  return {
    async send({ phone, text, isUnicode }) {
      const response = await fetch(`${baseUrl.replace(/\/+$/, '')}/v3/transactionalSMS/send`, {
        method: 'POST',
        headers: { 'api-key': apiKey, 'content-type': 'application/json', accept: 'application/json' },
        body: JSON.stringify({
          sender,
          recipient: phone.replace(/\D/g, ''),
          content: text,
          type: 'transactional',
          unicodeEnabled: isUnicode,
        }),
        // A redirect would carry the key elsewhere.
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).catch((error: unknown) => {
        throw new SmsFailed(failureOfError(error));
      });
      await response.body?.cancel().catch(() => undefined);
      if (!response.ok) throw new SmsFailed(failureOfStatus(response.status));
    },
  };
}
