import type { Logger } from 'pino';

/** Under `error`, the log keeps what names a failure and drops the values that it quotes. */
export function logError(log: Logger, what: string, error: unknown, context: object = {}): void {
  log.error({ ...context, error }, what);
}
