import { addYears } from 'date-fns/addYears';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { formatInstant, quoted } from '../../../kernel/french.js';
import { PARIS } from '../../../kernel/paris-day.js';
import type { Role } from '../../../kernel/viewer.js';
import { giveReason, recordAudit } from '../../audit/index.js';
import { notifyUsers } from '../../inbox/index.js';
import {
  grantRole,
  keepOneSuperadmin,
  PLATFORM_ROLE_NAMES,
  RoleGrant,
  RoleRequest,
} from '../../roles/index.js';
import { decisionLetter, lockBothSides } from '../users/lock-target.js';
import { grantRefusal, revokeRefusal } from './role-rules.js';

const MAX_YEARS = 10;

interface RoleChange {
  userId: string;
  role: Role;
  reason: string;
}

export async function giveRole(
  tx: Transaction,
  { userId, role, reason, endsAt = null }: RoleChange & { endsAt?: Date | null },
): Promise<void> {
  giveReason(tx, reason);
  if (endsAt && (endsAt <= tx.now || endsAt > addYears(tx.now, MAX_YEARS))) {
    throw invalidFields({ endsAt: `La date de fin doit être à venir, dans ${MAX_YEARS} ans au plus.` });
  }
  const { user, viewer, grants } = await lockBothSides(tx, userId, 'roles.manage');
  const refusal = grantRefusal(viewer, user, grants, role);
  if (refusal) throw refusal;
  const held = grants.find((grant) => grant.role === role);
  if (held && held.endsAt?.getTime() === endsAt?.getTime()) return;
  if (role === 'SUPERADMIN' && endsAt) await keepOneSuperadmin(tx, { userId });

  await grantRole(tx, userId, role, endsAt);
  await tx.db.update(RoleRequest, { userId, role, status: 'PENDING' }, { status: 'APPROVED' });
  const term = endsAt ? `jusqu’au ${formatInstant(endsAt, PARIS)} (heure de Paris)` : 'sans date de fin';
  await notifyUsers(tx, [userId], {
    ...decisionLetter(
      tx,
      'Un rôle vous est attribué',
      `Vous avez le rôle ${quoted(PLATFORM_ROLE_NAMES[role])}, ${term}.`,
    ),
    action: { label: 'Ouvrir mon espace', path: '/dashboard' },
  });
}

export async function takeRole(tx: Transaction, { userId, role, reason }: RoleChange): Promise<void> {
  giveReason(tx, reason);
  const { viewer, grants } = await lockBothSides(tx, userId, 'roles.manage');
  const refusal = revokeRefusal(viewer, userId, grants, role);
  if (refusal) throw refusal;
  if (role === 'SUPERADMIN') await keepOneSuperadmin(tx, { userId });
  await tx.db.delete(RoleGrant, { userId, role });
  await recordAudit(tx, 'role.revoked', { userId, details: { role } });
  await notifyUsers(
    tx,
    [userId],
    decisionLetter(
      tx,
      'Un rôle vous est retiré',
      `Vous n’avez plus le rôle ${quoted(PLATFORM_ROLE_NAMES[role])}.`,
    ),
  );
}
