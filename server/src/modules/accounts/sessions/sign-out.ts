import type { Transaction } from '../../../kernel/context.js';
import { findRefreshToken } from './refresh-session.js';
import { Session } from './session.entity.js';

export async function signOut(
  tx: Transaction,
  { sessionId, refreshToken }: { sessionId?: string | null; refreshToken?: string },
): Promise<void> {
  const stored = refreshToken ? await findRefreshToken(tx, refreshToken) : null;
  const ids = [sessionId, stored?.sessionId].filter((id) => id != null);
  if (ids.length > 0) await tx.db.delete(Session, ids);
}
