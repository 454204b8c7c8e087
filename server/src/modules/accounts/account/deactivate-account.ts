import type { Context } from '../../../kernel/context.js';
import { DomainEvent } from '../../../kernel/domain-event.js';
import { recordAudit } from '../../audit/index.js';
import { revokeAccess } from '../credentials/revoke-access.js';
import { withPassword } from '../credentials/with-password.js';
import { User } from '../users/user.entity.js';

/** Emitted under the user's lock, before anything changes. A handler may refuse. */
export const accountClosing = new DomainEvent<{ userId: string; isErasure: boolean }>();

export function deactivateAccount(ctx: Context, password: string): Promise<void> {
  return withPassword(ctx, password, async (tx, { id: userId }) => {
    await accountClosing.emit(tx, { userId, isErasure: false });
    await tx.db.update(User, userId, { status: 'INACTIVE' });
    await revokeAccess(tx, userId);
    await recordAudit(tx, 'account.deactivated', { userId });
  });
}
