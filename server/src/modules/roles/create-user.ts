import type { Context } from '../../kernel/context.js';
import type { Role } from '../../kernel/viewer.js';
import { type AccountInput, createActiveUser, prepareAccount, type User } from '../accounts/index.js';
import { grantRole } from './grants.js';

/** For the command line: whoever can run it already holds the database. */
export async function createUser(ctx: Context, input: AccountInput, role: Role): Promise<User> {
  const account = await prepareAccount(input);
  return ctx.transaction(async (tx) => {
    const user = await createActiveUser(tx, account);
    await grantRole(tx, user.id, role);
    return user;
  });
}
