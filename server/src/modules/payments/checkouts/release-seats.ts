import { In, LessThan, LessThanOrEqual } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { eachApart } from '../../../kernel/jobs.js';
import { awaitsPayment, lockRegistration, Registration, releaseHeldSeat } from '../../registrations/index.js';
import { Checkout } from './checkout.entity.js';

/** Does nothing to a seat that does not await its payment. The event is locked. */
export async function extendHold(tx: Transaction, id: string, holdUntil: Date): Promise<void> {
  await tx.db.update(
    Registration,
    { id, pendingReason: 'PAYMENT', holdUntil: LessThan(holdUntil) },
    { holdUntil },
  );
  // So that the provider is asked again at the new deadline, before the seat goes.
  await tx.db.query(
    `UPDATE checkouts SET deadline = greatest(deadline, hold_until) FROM registrations
     WHERE registrations.id = $1 AND registration_id = $1 AND checkouts.status = 'OPEN' AND url IS NOT NULL`,
    [id],
  );
}

/** A checkout stops being open only on the provider's word, so no seat goes before it was asked. */
export async function releaseIfUnpaid(tx: Transaction, registrationId: string): Promise<void> {
  const { event, registration } = await lockRegistration(tx, registrationId);
  if (!awaitsPayment(registration) || (registration.holdUntil ?? tx.now) > tx.now) return;
  if (await tx.db.existsBy(Checkout, { registrationId, status: In(['OPEN', 'PROCESSING']) })) return;
  await releaseHeldSeat(tx, event, registration);
}

export async function releaseUnpaidSeats(ctx: Context): Promise<void> {
  const overdue = await ctx.db
    .createQueryBuilder(Registration, 'registration')
    .where({ pendingReason: 'PAYMENT', holdUntil: LessThanOrEqual(ctx.now) })
    .andWhere(
      "NOT EXISTS (SELECT FROM checkouts WHERE registration_id = registration.id AND status IN ('OPEN', 'PROCESSING'))",
    )
    .getMany();
  await eachApart(overdue, ({ id }) => ctx.transaction((tx) => releaseIfUnpaid(tx, id)));
}
