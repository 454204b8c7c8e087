import { hasPermission, isAdmin } from '../../kernel/access.js';
import type { Context, Transaction } from '../../kernel/context.js';
import { forbidden, Refusal } from '../../kernel/errors.js';
import type { Viewer } from '../../kernel/viewer.js';
import { loadViewer } from './load-viewer.js';
import type { RoleGrant } from './role-grant.entity.js';

export function activeSuperadmins(
  ctx: Context,
): Promise<{ id: string; email: string; isLasting: boolean }[]> {
  return ctx.db.query(
    `SELECT users.id, email, ends_at IS NULL AS "isLasting" FROM users JOIN role_grants ON user_id = users.id
     WHERE role = 'SUPERADMIN' AND status = 'ACTIVE' AND (ends_at IS NULL OR ends_at > $1)`,
    [ctx.now],
  );
}

/** Changes of rights take turns, so that none counts on what another is removing. It follows the user's lock. */
async function lockRights(tx: Transaction): Promise<void> {
  await tx.db.query("SELECT pg_advisory_xact_lock(hashtext('coulisses:superadmins'))");
}

/** `@auth` decided before the lock, and the viewer may have lost their rights during the wait. */
export async function lockRightsAs(tx: Transaction, ...permissions: string[]): Promise<Viewer> {
  await lockRights(tx);
  const viewer = await loadViewer(tx, { userId: tx.requireViewer().id, sessionId: null });
  if (!viewer || !isAdmin(viewer) || !permissions.every((key) => hasPermission(viewer, key)))
    throw forbidden();
  tx.viewer = viewer;
  return viewer;
}

/** A temporary superadmin does not count: the site would have none once their role ends. */
export async function keepOneSuperadmin(tx: Transaction, { userId }: { userId: string }): Promise<void> {
  await lockRights(tx);
  const all = await activeSuperadmins(tx);
  const others = all.filter(({ id, isLasting }) => id !== userId && isLasting);
  if (others.length > 0 || !all.some(({ id }) => id === userId)) return;
  throw new Refusal(
    'INVALID_STATE',
    userId === tx.viewer?.id
      ? 'Vous êtes le dernier super administrateur : ce compte doit rester actif et garder son rôle.'
      : 'C’est le dernier super administrateur permanent : ce compte doit rester actif et garder son rôle.',
  );
}

/** Why an admin may not act on the person who holds these grants, or null when they may. */
export function rankRefusal(
  viewer: Viewer,
  userId: string,
  grants: Pick<RoleGrant, 'role'>[],
): Refusal | null {
  if (userId === viewer.id)
    return forbidden('Personne n’administre son propre compte : demandez à un super administrateur.');
  const isPeer = grants.some(({ role }) => role !== 'ORGANIZER');
  return isPeer && !viewer.roles.has('SUPERADMIN')
    ? forbidden('Seul un super administrateur peut agir sur un administrateur.')
    : null;
}
