import { LessThan, type SelectQueryBuilder } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { findOrRefuse } from '../../../kernel/rows.js';
import { GameEvent } from '../../events/index.js';
import { ownRegistrations, Registration } from '../../registrations/index.js';
import { Assignment } from '../cast/assignment.entity.js';
import { type HeldSheet, Sheet } from './sheet.entity.js';
import { findHeldSheet } from './sheet.loaders.js';

const NOT_FOUND = 'Fiche non trouvée';

/** The viewer's registrations that hold a published sheet, or with `onlyUnread` one that they have not opened. */
export function ownRoles(ctx: Context, { onlyUnread = false } = {}): SelectQueryBuilder<Registration> {
  return ownRegistrations(ctx)
    .innerJoin(GameEvent, 'event', 'event.id = registration.eventId')
    .andWhere(
      `EXISTS (SELECT FROM assignments JOIN sheets ON assignment_id = assignments.id
       WHERE registration_id = registration.id AND ended_at IS NULL AND number > withdrawn_number
         AND (number > read_sheet_number OR NOT :onlyUnread))`,
      { onlyUnread },
    )
    .orderBy('event.eventDate', 'DESC');
}

export async function holderOfSheet(ctx: Context, id: string): Promise<Registration> {
  const { assignmentId } = await findOrRefuse(ctx.db, Sheet, id, NOT_FOUND);
  const { registrationId } = await ctx.db.findOneByOrFail(Assignment, { id: assignmentId });
  return ctx.db.findOneByOrFail(Registration, { id: registrationId });
}

export async function markSheetRead(tx: Transaction, id: string): Promise<HeldSheet> {
  const sheet = await findHeldSheet(tx, id);
  if (!sheet) throw new Refusal('NOT_FOUND', NOT_FOUND);
  await tx.db.update(
    Assignment,
    { id: sheet.assignmentId, readSheetNumber: LessThan(sheet.number) },
    { earlierReadNumber: () => 'read_sheet_number', readSheetNumber: sheet.number, readAt: tx.now },
  );
  return Object.assign(sheet, { isRead: true });
}
