import { LessThanOrEqual } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { endRegistration } from './end-registration.js';
import { lockRegistration } from './find-registration.js';
import { journalRegistrations } from './journal.js';
import { offerExpiredLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { hasOpenOffer } from './seats.js';

export async function expireOffers(ctx: Context): Promise<void> {
  const overdue = await ctx.db.findBy(Registration, {
    pendingReason: 'OFFER',
    holdUntil: LessThanOrEqual(ctx.now),
  });
  for (const { id } of overdue) {
    await ctx.transaction(async (tx) => {
      const { event, registration } = await lockRegistration(tx, id);
      // Its holder or another worker may have got there first.
      if (registration.pendingReason !== 'OFFER' || hasOpenOffer(registration, tx.now)) return;
      await journalRegistrations(tx, 'registration.expired', [registration]);

      await endRegistration(tx, registration, offerExpiredLetter(event));
    });
  }
}
