import type { Reaction, Transaction } from './context.js';

/** How a module lets higher tiers react to it, inside its own transaction. A handler refuses by throwing. */
export class DomainEvent<Payload> {
  handledBy(handle: (tx: Transaction, payload: Payload) => Promise<void>): Reaction {
    return { event: this, handle };
  }

  async emit(tx: Transaction, payload: Payload): Promise<void> {
    for (const reaction of tx.services.reactions) {
      if (reaction.event === this) await reaction.handle(tx, payload as never);
    }
  }
}
