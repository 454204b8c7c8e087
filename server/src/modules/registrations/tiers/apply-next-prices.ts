import { LessThanOrEqual } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { recordAudit } from '../../audit/index.js';
import { lockEventEvenDeleted } from '../../events/index.js';
import { Tier } from './tier.entity.js';
import { updateEventPrices } from './write-tier.js';

/** Ends each early price whose time has come. */
export async function applyNextPrices(ctx: Context): Promise<void> {
  const due = { nextPriceAt: LessThanOrEqual(ctx.now) };
  for (const { id, eventId } of await ctx.db.findBy(Tier, due)) {
    await ctx.transaction(async (tx) => {
      await lockEventEvenDeleted(tx, eventId);
      // The team or another worker may have got there first.
      const tier = await tx.db.findOneBy(Tier, { id, ...due });
      if (!tier) return;
      await tx.db.update(Tier, id, {
        priceCents: tier.nextPriceCents ?? tier.priceCents,
        nextPriceCents: null,
        nextPriceAt: null,
        version: tier.version + 1,
      });
      await updateEventPrices(tx, eventId);
      await recordAudit(tx, 'tier.repriced', { eventId, details: { tierId: id } });
    });
  }
}
