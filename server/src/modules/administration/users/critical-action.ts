import type { Context, Transaction } from '../../../kernel/context.js';
import { confirmPassword, type User } from '../../accounts/index.js';
import { giveReason } from '../../audit/index.js';
import { lockTarget } from './lock-target.js';

export interface CriticalAction {
  id: string;
  reason: string;
  /** The viewer's own. */
  password: string;
}

export async function actCritically<Result>(
  ctx: Context,
  { id, reason, password }: CriticalAction,
  work: (tx: Transaction, target: User) => Promise<Result>,
): Promise<Result> {
  await confirmPassword(ctx, password);
  return ctx.transaction(async (tx) => {
    giveReason(tx, reason);
    return work(tx, await lockTarget(tx, id));
  });
}
