import { destination, type Logger, pino } from 'pino';
import type { Settings } from '../kernel/config.js';
import { messageOf, propertyOf } from '../kernel/errors.js';

/** Lower-case words and error codes, up to the first colon, quotation mark, figure, name or address. */
const OPENING_WORDS = /^[\p{L}’']+(?: (?:[\p{Ll}’']+|E[A-Z]{3,}))*(?=[ ,:]|\.?$|\. )/u;
/** What PostgreSQL, the system and SMTP say of a failure without quoting its data. */
const DETAILS = ['code', 'constraint', 'table', 'column', 'routine', 'syscall', 'command', 'responseCode'];

/** Libraries and servers name a failure first, then quote the value at fault. */
function openingWords(message: unknown): string {
  return OPENING_WORDS.exec(String(message))?.[0] ?? '';
}

function describeError(error: unknown): object {
  const message = messageOf(error);
  // A stack starts with the message, in which a value may look like a frame.
  const frames = (propertyOf(error, 'stack') ?? '').replace(message, '').match(/(?<=^ {4}at ).*/gm);
  return {
    type: error instanceof Error ? error.constructor.name : typeof error,
    reason: openingWords(message),
    ...Object.fromEntries(DETAILS.map((name) => [name, propertyOf(error, name)])),
    frames,
  };
}

/** JSON lines on standard error. Standard output is for the operator's sentences. */
export function createLog({ logLevel }: Settings): Logger {
  return pino(
    {
      level: logLevel,
      formatters: { level: (level) => ({ level }) },
      timestamp: pino.stdTimeFunctions.isoTime,
      // `err` and `msg` are how libraries that are handed this logger write.
      serializers: { error: describeError, err: describeError, msg: openingWords },
    },
    destination({ fd: 2, sync: true }),
  );
}

/** Node would print the error whole, with a statement's values. */
export function logCrashes(log: Logger): void {
  process.on('uncaughtException', (error) => {
    log.fatal({ error }, 'crashed');
    process.exit(1);
  });
}
