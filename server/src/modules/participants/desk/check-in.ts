import { Field, ObjectType } from 'type-graphql';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { isId } from '../../../kernel/validation.js';
import { displayNameOf, User } from '../../accounts/index.js';
import { lockEvent } from '../../events/index.js';
import { journalRegistrations, lockRegistration, Registration } from '../../registrations/index.js';

const WITHOUT_SEAT = {
  CANCELLED: 'est annulée',
  WAITING_LIST: 'est en liste d’attente',
  PENDING: 'n’est pas confirmée',
};

@ObjectType()
export class CheckInOutcome {
  @Field(() => Registration) registration!: Registration;
  @Field(() => Boolean) wasAlreadyIn!: boolean;
}

async function mark(
  tx: Transaction,
  registration: Registration,
  checkedInAt: Date | null,
  checkInNotedAt: Date | null = null,
): Promise<Registration> {
  const isIn = checkedInAt !== null;
  const changes = { checkedInAt, checkInNotedAt, checkedInById: isIn ? tx.requireViewer().id : null };
  await tx.db.update(Registration, registration.id, changes);
  await journalRegistrations(tx, isIn ? 'registration.checked_in' : 'registration.check_in_undone', [
    registration,
  ]);
  return Object.assign(registration, changes);
}

export async function checkIn(
  tx: Transaction,
  eventId: string,
  id: string,
  at?: Date | null,
): Promise<CheckInOutcome> {
  await lockEvent(tx, eventId);
  const registration = isId(id) ? await tx.db.findOneBy(Registration, { id, eventId }) : null;
  if (!registration) throw new Refusal('NOT_FOUND', 'Ce billet n’est pas celui de cet événement.');
  if (registration.status !== 'CONFIRMED') {
    const name = displayNameOf(await tx.db.findOneByOrFail(User, { id: registration.userId }));
    throw new Refusal('INVALID_STATE', `${name} : son inscription ${WITHOUT_SEAT[registration.status]}.`);
  }
  const { checkedInAt, checkInNotedAt, checkedInById } = registration;
  if (checkedInAt) {
    const isRepeat =
      checkedInById === tx.viewer?.id && Boolean(at) && checkInNotedAt?.getTime() === at?.getTime();
    return { registration, wasAlreadyIn: !isRepeat };
  }
  // A device's clock can be wrong.
  const isPlausible = at && at >= registration.createdAt && at <= tx.now;
  return { registration: await mark(tx, registration, isPlausible ? at : tx.now, at), wasAlreadyIn: false };
}

export async function undoCheckIn(tx: Transaction, id: string): Promise<Registration> {
  const { registration } = await lockRegistration(tx, id);
  return registration.checkedInAt ? mark(tx, registration, null) : registration;
}
