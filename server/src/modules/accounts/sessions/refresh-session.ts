import { createHmac } from 'node:crypto';
import { addSeconds } from 'date-fns/addSeconds';
import { MoreThan } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { deriveKey, hashToken } from '../../../kernel/secrets.js';
import { recordAudit } from '../../audit/index.js';
import { User } from '../users/user.entity.js';
import { type OpenSession, sessionExpiry } from './open-session.js';
import { RefreshToken, Session } from './session.entity.js';

const REUSE_GRACE_SECONDS = 10;

/** Derived rather than random, so that two tabs refreshing together end up with the same cookie. */
function successorOf(tx: Transaction, token: string): string {
  return createHmac('sha256', deriveKey(tx.config, 'refresh-token')).update(token).digest('base64url');
}

export function findRefreshToken(tx: Transaction, token: string): Promise<RefreshToken | null> {
  return tx.db.findOneBy(RefreshToken, { hash: hashToken(token) });
}

async function lockLiveSession(tx: Transaction, token: string): Promise<Session | null> {
  const stored = await findRefreshToken(tx, token);
  if (!stored) return null;
  const session = await tx.db.findOne(Session, {
    where: { id: stored.sessionId, expiresAt: MoreThan(tx.now) },
    lock: { mode: 'pessimistic_write' },
  });
  return session && (await tx.db.existsBy(User, { id: session.userId, status: 'ACTIVE' })) ? session : null;
}

async function newestInChain(tx: Transaction, token: string): Promise<string> {
  const stored = await findRefreshToken(tx, token);
  return stored?.usedAt ? newestInChain(tx, successorOf(tx, token)) : token;
}

/** Returns null instead of throwing, so that ending a stolen session is committed. */
export async function refreshSession(tx: Transaction, token: string): Promise<OpenSession | null> {
  const session = await lockLiveSession(tx, token);
  if (!session) return null;

  // Read under the lock: another tab may have used it meanwhile.
  const usedAt = (await findRefreshToken(tx, token))?.usedAt;
  if (usedAt && tx.now <= addSeconds(usedAt, REUSE_GRACE_SECONDS)) {
    return { session, refreshToken: await newestInChain(tx, token) };
  }
  if (usedAt) {
    await tx.db.delete(Session, session.id);
    await recordAudit(tx, 'session.token_reused', { userId: session.userId });
    return null;
  }

  const refreshToken = successorOf(tx, token);
  session.expiresAt = sessionExpiry(session.createdAt, tx.now);
  await tx.db.update(RefreshToken, { hash: hashToken(token) }, { usedAt: tx.now });
  await tx.db.insert(RefreshToken, { hash: hashToken(refreshToken), sessionId: session.id });
  await tx.db.update(Session, session.id, { expiresAt: session.expiresAt, lastUsedAt: tx.now });
  return { session, refreshToken };
}
