import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { accountClosing, mailUsers, revokeAccess, User } from '../../accounts/index.js';
import { giveReason, recordAudit } from '../../audit/index.js';
import { decisionLetter, lockTarget } from './lock-target.js';
import { kindOf } from './managed-user.js';

@Entity('suspensions')
export class Suspension {
  @PrimaryColumn('uuid') userId!: string;
  @Column('text') reason!: string;
  /** Lifting a suspension must not verify an address, nor reopen what its owner closed. */
  @Column('text') formerStatus!: User['status'];
}

export async function suspendUser(tx: Transaction, userId: string, text: string): Promise<void> {
  const reason = giveReason(tx, text);
  const user = await lockTarget(tx, userId);
  if (kindOf(user) !== 'CLAIMED')
    throw new Refusal('INVALID_STATE', 'Cette personne n’a pas de compte à suspendre.');
  if (user.status === 'SUSPENDED') throw new Refusal('INVALID_STATE', 'Ce compte est déjà suspendu.');
  await accountClosing.emit(tx, { userId, isErasure: false });
  // First, since a suspended account gets no mail.
  await mailUsers(
    tx,
    [userId],
    decisionLetter(tx, 'Votre compte est suspendu', 'Un administrateur a suspendu votre compte.'),
  );
  await tx.db.upsert(Suspension, { userId, reason, formerStatus: user.status }, ['userId']);
  await tx.db.update(User, userId, { status: 'SUSPENDED' });
  await revokeAccess(tx, userId);
  await recordAudit(tx, 'account.suspended', { userId });
}

export async function activateUser(tx: Transaction, userId: string, reason: string): Promise<void> {
  giveReason(tx, reason);
  if ((await lockTarget(tx, userId)).status !== 'SUSPENDED')
    throw new Refusal('INVALID_STATE', 'Ce compte n’est pas suspendu.');
  const suspension = await tx.db.findOneBy(Suspension, { userId });
  await tx.db.delete(Suspension, { userId });
  await tx.db.update(User, userId, { status: suspension?.formerStatus ?? 'ACTIVE' });
  await recordAudit(tx, 'account.activated', { userId });
  await mailUsers(tx, [userId], {
    ...decisionLetter(tx, 'Votre compte est rétabli', 'La suspension de votre compte est levée.'),
    action: { label: 'Me connecter', path: '/auth?mode=signin' },
  });
}
