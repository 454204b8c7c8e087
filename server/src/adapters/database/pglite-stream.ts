import { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';

// First byte of each PostgreSQL protocol message. The start-up message has no type, so its length shows.
const STARTUP = 0;
const QUERY = 0x51;
const SYNC = 0x53;
const TERMINATE = 0x58;

/** Stands in for the socket that `pg` opens, and speaks to an in-process database. */
class InProcessSocket extends Duplex {
  private pending: Buffer[] = [];

  constructor(private readonly exchange: (request: Buffer) => Promise<Uint8Array>) {
    super();
  }

  override _read(): void {}

  // `pg` writes one message per chunk, and waits for a reply only after the three that end a request.
  override _write(message: Buffer, _encoding: BufferEncoding, done: () => void): void {
    const type = message[0];
    if (type === TERMINATE) this.push(null);
    else this.pending.push(message);
    if (type === STARTUP || type === QUERY || type === SYNC) {
      this.exchange(Buffer.concat(this.pending.splice(0))).then(
        (reply) => this.push(reply),
        (error: unknown) => this.destroy(error as Error),
      );
    }
    done();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}
}

/** Not `execProtocolRaw`, which also parses each reply, and keeps what it parsed for ever. */
async function send(database: PGlite, request: Buffer): Promise<Buffer> {
  const chunks: Buffer[] = [];
  // Each chunk is copied, since it is a view of memory that the database reuses.
  await database.execProtocolRawStream(request, { onRawData: (chunk) => chunks.push(Buffer.from(chunk)) });
  return Buffer.concat(chunks);
}

/**
 * The `stream` option that lets `pg` drive PGlite, so that both engines share one code path.
 * PGlite's own adapter starves timers, and can hand one client's open transaction to the next.
 */
export function pgliteStream(database: PGlite): () => Duplex {
  let turn: Promise<unknown> = Promise.resolve();
  const exchange = (request: Buffer): Promise<Uint8Array> => {
    const reply = turn.then(async () => {
      // A query blocks the event loop: let timers and HTTP run between two of them.
      await setImmediate();
      if (request[0] === STARTUP) {
        if (database.isInTransaction()) await database.exec('ROLLBACK');
        // It has one session, where a new client would find the last one's prepared statements.
        await database.exec('DEALLOCATE ALL');
      }
      return send(database, request);
    });
    turn = reply.catch(() => undefined);
    return reply;
  };
  return () => new InProcessSocket(exchange);
}
