import { type FindOperator, IsNull, MoreThan, Or } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { newId } from '../../kernel/rows.js';
import type { Role } from '../../kernel/viewer.js';
import { recordAudit } from '../audit/index.js';
import { RoleGrant } from './role-grant.entity.js';

export function inForce(now: Date): { endsAt: FindOperator<Date> } {
  return { endsAt: Or(IsNull() as FindOperator<Date>, MoreThan(now)) };
}

export async function grantRole(tx: Transaction, userId: string, role: Role): Promise<void> {
  if (role === 'PLAYER') return;
  await tx.db.upsert(RoleGrant, { id: newId(), userId, role, grantedAt: tx.now, endsAt: null }, [
    'userId',
    'role',
  ]);
  await recordAudit(tx, 'role.granted', { userId, details: { role } });
}
