import type { Context, Transaction } from '../../kernel/context.js';
import { invalidFields, Refusal } from '../../kernel/errors.js';
import { findSecondFactor } from '../accounts/index.js';
import { recordAudit } from '../audit/index.js';
import type { SiteSettings } from '../settings/index.js';

export function activeSuperadmins(ctx: Context): Promise<{ id: string; email: string }[]> {
  return ctx.db.query(
    `SELECT users.id, email FROM users JOIN role_grants ON user_id = users.id
     WHERE role = 'SUPERADMIN' AND status = 'ACTIVE' AND (ends_at IS NULL OR ends_at > $1)`,
    [ctx.now],
  );
}

export async function keepOneSuperadmin(tx: Transaction, { userId }: { userId: string }): Promise<void> {
  // Two who leave together take turns, so that each does not count on the other.
  await tx.db.query("SELECT pg_advisory_xact_lock(hashtext('coulisses:superadmins'))");
  const [only, ...others] = await activeSuperadmins(tx);
  if (only?.id === userId && others.length === 0) {
    throw new Refusal(
      'INVALID_STATE',
      'Vous êtes le dernier super administrateur : ce compte doit rester actif.',
    );
  }
}

export async function vetSiteUpdate(tx: Transaction, changes: Partial<SiteSettings>): Promise<void> {
  if (changes.adminsNeedSecondFactor && !(await findSecondFactor(tx, tx.requireViewer().id))) {
    throw invalidFields({
      adminsNeedSecondFactor: 'Activez d’abord la double authentification sur votre compte.',
    });
  }
  await recordAudit(tx, 'site.updated', { details: { fields: Object.keys(changes) } });
}
