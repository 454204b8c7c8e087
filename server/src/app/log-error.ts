import type { Logger } from 'pino';
import { messageOf, propertyOf } from '../kernel/errors.js';

/** Logs the stack alone: a database error also carries its statement's values, which may be secrets. */
export function logError(log: Logger, what: string, error: unknown, context: object = {}): void {
  log.error({ ...context, error: propertyOf(error, 'stack') ?? messageOf(error) }, what);
}
