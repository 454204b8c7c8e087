import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { LIMITS } from '../../../kernel/limits.js';
import { recordAudit } from '../../audit/index.js';
import { GameEvent, type JournalledChanges } from '../../events/index.js';
import { findTiers } from '../tiers/read-tiers.js';
import { Tier } from '../tiers/tier.entity.js';
import { updateEventPrices } from '../tiers/write-tier.js';

/** Moves the limits that are set, by the id of the event or of a tier, and offers nothing. */
export async function shiftLimits(
  tx: Transaction,
  event: GameEvent,
  shifts: ReadonlyMap<string, number>,
): Promise<void> {
  if (shifts.size === 0) return;
  const { id: eventId, maxParticipants: before } = event;
  const maxParticipants = Math.min(before + (shifts.get(eventId) ?? 0), LIMITS.registrationsPerEvent);
  if (before > 0 && maxParticipants !== before) {
    // 0 would mean no limit.
    if (maxParticipants < 1)
      throw new Refusal('INVALID_STATE', 'L’événement doit garder au moins une place.');
    const minParticipants = Math.min(event.minParticipants, maxParticipants);
    await tx.db.update(GameEvent, eventId, { maxParticipants, minParticipants, version: event.version + 1 });
    const changed: JournalledChanges = { maxParticipants: [before, maxParticipants] };
    await recordAudit(tx, 'event.updated', { eventId, details: { changed } });
  }
  for (const { id, quota, version } of await findTiers(tx, [eventId])) {
    const shift = shifts.get(id);
    if (quota === null || !shift) continue;
    await tx.db.update(Tier, id, { quota: quota + shift, version: version + 1 });
    await recordAudit(tx, 'tier.updated', { eventId, details: { tierId: id } });
    await updateEventPrices(tx, eventId);
  }
}
