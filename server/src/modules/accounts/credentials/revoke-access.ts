import { Not } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { ApiToken } from '../api-tokens/api-token.entity.js';
import { Session } from '../sessions/session.entity.js';
import { OneTimeLink } from './one-time-link.entity.js';

export async function endOtherSessions(tx: Transaction, userId: string, keptId: string): Promise<void> {
  await tx.db.delete(Session, { userId, id: Not(keptId) });
}

/** A link asked for with old credentials must not outlive them. */
export async function voidLinks(tx: Transaction, userId: string): Promise<void> {
  await tx.db.delete(OneTimeLink, { userId });
}

export async function revokeAccess(tx: Transaction, userId: string, keptSessionId?: string): Promise<void> {
  await tx.db.delete(Session, keptSessionId ? { userId, id: Not(keptSessionId) } : { userId });
  await tx.db.delete(ApiToken, { userId });
  await voidLinks(tx, userId);
}
