import type { Transaction } from '../../../kernel/context.js';
import { User } from './user.entity.js';

/** Taken before any event's lock. */
export function lockUser(tx: Transaction, id: string): Promise<User> {
  return tx.db.findOneOrFail(User, { where: { id }, lock: { mode: 'for_no_key_update' } });
}
