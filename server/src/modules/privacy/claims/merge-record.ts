import { Not } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { handOverWishes } from '../../casting/index.js';
import { handOverMessages } from '../../communications/index.js';
import { rereadEvent } from '../../events/index.js';
import { copyAnswers } from '../../questionnaires/index.js';
import { allocateSeats, closeRegistrations, holdsSeat, Registration } from '../../registrations/index.js';
import { anonymise } from '../erase-user.js';

/** One person has one live registration: a place in the queue gives way to the record, a seat does not. */
async function dropOwnRegistration(tx: Transaction, userId: string, record: Registration): Promise<void> {
  const own = await tx.db.findOneBy(Registration, {
    eventId: record.eventId,
    userId,
    status: Not('CANCELLED'),
  });
  if (!own) return;
  if (own.status === 'CONFIRMED' || !holdsSeat(record)) {
    throw new Refusal(
      'INVALID_STATE',
      'Une autre inscription existe déjà à ce nom pour cet événement : demandez à l’équipe d’annuler le doublon.',
    );
  }
  await copyAnswers(tx, own.id, record.id);
  await handOverWishes(tx, own.id, record.id);
  await closeRegistrations(tx, [own]);
  await allocateSeats(tx, await rereadEvent(tx, record.eventId));
}

/** Gives what an unclaimed record holds to a user, then erases it. That user and the record's event are locked. */
export async function mergeRecord(tx: Transaction, recordId: string, userId: string): Promise<void> {
  const live = await tx.db.findOneBy(Registration, { userId: recordId, status: Not('CANCELLED') });
  if (live) await dropOwnRegistration(tx, userId, live);
  await tx.db.update(Registration, { userId: recordId }, { userId });
  await handOverMessages(tx, recordId, userId);
  await anonymise(tx, recordId);
}
