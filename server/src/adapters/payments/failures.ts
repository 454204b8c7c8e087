import type { PaymentFailure } from '../../kernel/payment-port.js';

export const TIMEOUT_MS = 10_000;

const FAILURES: Record<number, PaymentFailure> = {
  400: 'REFUSED',
  401: 'BAD_KEY',
  402: 'REFUSED',
  403: 'NOT_ALLOWED',
  404: 'NOT_FOUND',
  422: 'REFUSED',
  429: 'BUSY',
};

export function failureOfStatus(status: number | undefined): PaymentFailure {
  return FAILURES[status ?? 0] ?? 'UNAVAILABLE';
}
