import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { newId } from '../../../kernel/rows.js';
import { emailSchema, parseInput, requiredLine } from '../../../kernel/validation.js';
import { hashNewPassword, passwordSchema } from '../credentials/passwords.js';
import { wordsOf } from '../users/names.js';
import { User } from '../users/user.entity.js';

export const identityFields = {
  firstName: requiredLine('Le prénom'),
  lastName: requiredLine('Le nom'),
  email: emailSchema,
};

const accountSchema = z.object({ ...identityFields, password: passwordSchema });

export type AccountInput = z.input<typeof accountSchema>;

export interface NewAccount {
  email: string;
  firstName: string;
  lastName: string;
  /** Null for someone who is invited. */
  passwordHash: string | null;
}

/** Hashes, so it runs before the transaction. */
export async function prepareAccount(input: AccountInput): Promise<NewAccount> {
  const { password, ...identity } = parseInput(accountSchema, input);
  return { ...identity, passwordHash: await hashNewPassword(password, wordsOf(identity)) };
}

/** Inserts a pending user unless the address is taken, then returns the row that has it, locked. */
export async function claimAddress(tx: Transaction, account: NewAccount): Promise<User> {
  await tx.db
    .createQueryBuilder()
    .insert()
    .into(User)
    .values({ ...account, id: newId(), status: 'PENDING', createdAt: tx.now })
    .orIgnore()
    .execute();
  return tx.db.findOneOrFail(User, { where: { email: account.email }, lock: { mode: 'for_no_key_update' } });
}

/** For the operator, who needs no verification and may learn that an address is taken. */
export async function createActiveUser(tx: Transaction, account: NewAccount): Promise<User> {
  const user = await claimAddress(tx, account);
  if (user.status !== 'PENDING') throw invalidFields({ email: 'Un compte existe déjà avec cette adresse.' });
  const changes = { ...account, status: 'ACTIVE' as const };
  await tx.db.update(User, user.id, changes);
  return Object.assign(user, changes);
}
