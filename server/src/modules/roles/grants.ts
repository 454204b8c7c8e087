import { type FindOperator, Any, IsNull, MoreThan, Or } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { listLoader } from '../../kernel/loaders.js';
import { newId } from '../../kernel/rows.js';
import { type Role, ROLES } from '../../kernel/viewer.js';
import { recordAudit } from '../audit/index.js';
import { RoleGrant } from './role-grant.entity.js';

export const PLATFORM_ROLE_NAMES: Record<Role, string> = {
  PLAYER: 'Joueur',
  ORGANIZER: 'Organisateur',
  ADMIN: 'Administrateur',
  SUPERADMIN: 'Super administrateur',
};

export function inForce(now: Date): { endsAt: FindOperator<Date> } {
  return { endsAt: Or(IsNull() as FindOperator<Date>, MoreThan(now)) };
}

/** Those in force, lowest role first. */
export async function findGrants(ctx: Context, userIds: string[]): Promise<RoleGrant[]> {
  const grants = await ctx.db.findBy(RoleGrant, { userId: Any(userIds), ...inForce(ctx.now) });
  return grants.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
}

export const loadGrants = listLoader(findGrants, (grant) => grant.userId);

/** For a role that is held, it changes the end. */
export async function grantRole(
  tx: Transaction,
  userId: string,
  role: Role,
  endsAt: Date | null = null,
): Promise<void> {
  if (role === 'PLAYER') return;
  const { affected } = await tx.db.update(RoleGrant, { userId, role, ...inForce(tx.now) }, { endsAt });
  if (!affected)
    await tx.db.upsert(RoleGrant, { id: newId(), userId, role, grantedAt: tx.now, endsAt }, [
      'userId',
      'role',
    ]);
  await recordAudit(tx, affected ? 'role.modified' : 'role.granted', {
    userId,
    details: endsAt ? { role, endsAt } : { role },
  });
}
