import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import { rowLoader } from '../../../kernel/loaders.js';

/** The last one that a registration got. */
@Entity('payment_reminders')
export class PaymentReminder {
  @PrimaryColumn('uuid') registrationId!: string;
  @Column('uuid') eventId!: string;
  @Column('timestamptz') sentAt!: Date;
}

export const loadReminder = rowLoader(
  (ctx, ids) => ctx.db.findBy(PaymentReminder, { registrationId: Any(ids) }),
  (reminder) => reminder.registrationId,
);
