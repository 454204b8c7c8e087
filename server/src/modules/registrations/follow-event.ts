import { MoreThan, Not } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { newId } from '../../kernel/rows.js';
import { type Letter, mailUsers } from '../accounts/index.js';
import type { GameEvent } from '../events/index.js';
import { allocateSeats } from './allocate-seats.js';
import { eventCancelledLetter, eventReinstatedLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { Tier } from './tier.entity.js';

export async function createDefaultTier(tx: Transaction, event: GameEvent): Promise<void> {
  await tx.db.insert(Tier, { id: newId(), eventId: event.id, isDefault: true });
}

async function tellRegistrants(tx: Transaction, eventId: string, letter: Letter): Promise<void> {
  const live = await tx.db.findBy(Registration, { eventId, status: Not('CANCELLED') });
  await mailUsers(
    tx,
    live.map(({ userId }) => userId),
    letter,
  );
}

export async function followEventUpdate(
  tx: Transaction,
  { before, after }: { before: GameEvent; after: GameEvent },
): Promise<void> {
  const offers = { eventId: after.id, pendingReason: 'OFFER' as const };
  if (after.status === 'CANCELLED' && before.status !== 'CANCELLED') {
    // An offer that cannot be accepted must not expire: its holder keeps their rank in case of a reprieve.
    await tx.db.update(Registration, offers, {
      status: 'WAITING_LIST',
      pendingReason: null,
      holdUntil: null,
    });
    await tellRegistrants(tx, after.id, eventCancelledLetter(after));
  } else if (before.status === 'CANCELLED' && ['PLANNED', 'CONFIRMED'].includes(after.status)) {
    await tellRegistrants(tx, after.id, eventReinstatedLetter(after));
  }
  if (after.eventDate) {
    // An offer never runs past the start.
    await tx.db.update(
      Registration,
      { ...offers, holdUntil: MoreThan(after.eventDate) },
      { holdUntil: after.eventDate },
    );
  }
  await allocateSeats(tx, after);
}
