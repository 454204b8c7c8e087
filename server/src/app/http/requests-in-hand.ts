import { EventEmitter, once } from 'node:events';
import type { ServerResponse } from 'node:http';

/** A download that fails after its client has left never ends its answer. */
const FORGET_AFTER_MS = 60_000;

/** The requests whose handler is at work, whether or not their client still waits. */
export class RequestsInHand {
  private readonly responses = new Set<ServerResponse>();
  private readonly events = new EventEmitter();
  private isDraining = false;

  add(response: ServerResponse): void {
    this.responses.add(response);
    if (this.isDraining) response.shouldKeepAlive = false;
    response.on('close', () => {
      if (response.headersSent || response.hasHeader('Content-Type')) this.remove(response);
      else this.removeOnceAnswered(response);
    });
  }

  /** Resolves when none is left, or at the deadline. Each connection closes after its answer. */
  async drain(deadline: AbortSignal): Promise<void> {
    this.isDraining = true;
    for (const response of this.responses) response.shouldKeepAlive = false;
    if (this.responses.size > 0)
      await once(this.events, 'empty', { signal: deadline }).catch(() => undefined);
  }

  /** A closed response never finishes: its handler is done once it ends it, or pipes a file to it. */
  private removeOnceAnswered(response: ServerResponse): void {
    const remove = (): ServerResponse => {
      clearTimeout(timer);
      this.remove(response);
      return response;
    };
    const timer = setTimeout(remove, FORGET_AFTER_MS).unref();
    response.once('pipe', remove).end = remove;
  }

  private remove(response: ServerResponse): void {
    this.responses.delete(response);
    if (this.isDraining && this.responses.size === 0) this.events.emit('empty');
  }
}
