import { EventEmitter, once } from 'node:events';
import type { ServerResponse } from 'node:http';

/** A handler that pipes a file to a client who has left never ends its answer. */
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
      if (response.headersSent) this.remove(response);
      else this.removeOnceAnswered(response);
    });
  }

  /** Resolves when none is left, or at the deadline. Each connection closes after its answer. */
  async drain(deadline: AbortSignal): Promise<void> {
    this.isDraining = true;
    for (const response of this.responses) response.shouldKeepAlive = false;
    if (this.responses.size > 0) await once(this.events, 'empty', { signal: deadline }).catch(() => undefined);
  }

  /** A closed response emits nothing more: only the call to `end` tells that its handler is done. */
  private removeOnceAnswered(response: ServerResponse): void {
    const timer = setTimeout(() => this.remove(response), FORGET_AFTER_MS).unref();
    response.end = () => {
      clearTimeout(timer);
      this.remove(response);
      return response;
    };
  }

  private remove(response: ServerResponse): void {
    this.responses.delete(response);
    if (this.isDraining && this.responses.size === 0) this.events.emit('empty');
  }
}
