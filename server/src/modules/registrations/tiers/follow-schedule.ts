import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { type EventUpdate, type GameEvent, movedOpening, movedTime } from '../../events/index.js';
import { randomAccessCode } from './choose-tier.js';
import { findTiers, namedTiers } from './read-tiers.js';
import { Tier } from './tier.entity.js';
import { setSinglePlays, updateEventPrices } from './write-tier.js';

export async function copyTiers(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  const [single, ...named] = await findTiers(tx, [original.id]);
  await setSinglePlays(tx, copy.id, single?.plays ?? null);
  if (!single || named.length === 0) return;
  function movedNextPrice({
    nextPriceCents,
    nextPriceAt,
  }: Tier): Pick<Tier, 'nextPriceCents' | 'nextPriceAt'> {
    const moved = movedTime(nextPriceAt, original, copy.eventDate, tx.now);
    return { nextPriceCents: moved && nextPriceCents, nextPriceAt: moved };
  }
  const tiers = named.map((tier) => ({
    ...tier,
    id: newId(),
    eventId: copy.id,
    version: 1,
    opensAt: movedTime(tier.opensAt, original, copy.eventDate, tx.now),
    ...movedNextPrice(tier),
    // Whoever may copy an event may not always read its codes.
    accessCode: tier.accessCode && randomAccessCode(),
  }));
  await insertAll(tx.db, Tier, tiers);
  await tx.db.update(Tier, { eventId: copy.id, isDefault: true }, { priceCents: single.priceCents });
  await updateEventPrices(tx, copy.id);
}

const timesOf = ({ eventDate, registrationDeadline }: GameEvent): string =>
  JSON.stringify([eventDate, registrationDeadline]);

export async function moveTierOpenings(tx: Transaction, { before, after }: EventUpdate): Promise<void> {
  if (timesOf(before) === timesOf(after)) return;
  const closing = after.registrationDeadline ?? after.eventDate;
  for (const { id, name, opensAt, version } of namedTiers(await findTiers(tx, [after.id]))) {
    const moved = movedOpening(opensAt, before, after.eventDate, tx.now);
    if (moved && closing && moved >= closing) {
      const field = after.registrationDeadline ? 'registrationDeadline' : 'eventDate';
      throw invalidFields({
        [field]: `Le tarif ${quoted(name)} n’ouvrirait qu’après la clôture : avancez d’abord son ouverture.`,
      });
    }
    if (moved?.getTime() !== opensAt?.getTime())
      await tx.db.update(Tier, id, { opensAt: moved, version: version + 1 });
  }
}
