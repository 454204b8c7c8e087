import type { Transaction } from '../../../kernel/context.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { type EventUpdate, type GameEvent, movedOpening, movedTime } from '../../events/index.js';
import { findTiers, namedTiers } from './read-tiers.js';
import { Tier } from './tier.entity.js';
import { updateEventPrices } from './write-tier.js';

export async function copyTiers(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  const tiers = namedTiers(await findTiers(tx, [original.id])).map((tier) => ({
    ...tier,
    id: newId(),
    eventId: copy.id,
    version: 1,
    opensAt: movedTime(tier.opensAt, original, copy.eventDate, tx.now),
  }));
  await insertAll(tx.db, Tier, tiers);
  await updateEventPrices(tx, copy.id);
}

export async function moveTierOpenings(tx: Transaction, { before, after }: EventUpdate): Promise<void> {
  if (before.eventDate?.getTime() === after.eventDate?.getTime()) return;
  for (const { id, opensAt, version } of await findTiers(tx, [after.id])) {
    const moved = movedOpening(opensAt, before, after.eventDate, tx.now);
    if (moved !== opensAt) await tx.db.update(Tier, id, { opensAt: moved, version: version + 1 });
  }
}
