import type { Context, Transaction } from '../../kernel/context.js';
import {
  type AccountInput,
  createActiveUser,
  invalidLink,
  LinkKind,
  type OpenSession,
  openSession,
  prepareAccount,
} from '../accounts/index.js';
import { grantRole, inForce } from './grants.js';
import { RoleGrant } from './role-grant.entity.js';

const setupLink = new LinkKind('first-superadmin', '/auth/setup', 24);

function hasSuperadmin(ctx: Context): Promise<boolean> {
  return ctx.db.existsBy(RoleGrant, { role: 'SUPERADMIN', ...inForce(ctx.now) });
}

/** The address to print at start-up, or null once a superadmin exists. */
export async function issueSetupLink(tx: Transaction): Promise<string | null> {
  if (await hasSuperadmin(tx)) return null;
  return `${tx.config.publicUrl}${await setupLink.issue(tx, null, {})}`;
}

export async function createFirstSuperadmin(
  ctx: Context,
  token: string,
  input: AccountInput,
  userAgent: string,
): Promise<OpenSession> {
  const account = await prepareAccount(input);
  return ctx.transaction(async (tx) => {
    await setupLink.redeem(tx, token);
    if (await hasSuperadmin(tx)) throw invalidLink();
    const user = await createActiveUser(tx, account);
    await grantRole(tx, user.id, 'SUPERADMIN');
    return openSession(tx, user.id, userAgent);
  });
}
