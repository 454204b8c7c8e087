import { addHours } from 'date-fns/addHours';
import { min } from 'date-fns/min';
import type { Transaction } from '../../../kernel/context.js';
import { newId } from '../../../kernel/rows.js';
import { hashToken, randomToken } from '../../../kernel/secrets.js';
import { describeDevice } from './describe-device.js';
import { RefreshToken, Session } from './session.entity.js';

const IDLE_DAYS = 30;
const LIFETIME_DAYS = 180;

export interface OpenSession {
  session: Session;
  refreshToken: string;
}

export function sessionExpiry(createdAt: Date, lastUsedAt: Date): Date {
  return min([addHours(lastUsedAt, IDLE_DAYS * 24), addHours(createdAt, LIFETIME_DAYS * 24)]);
}

export async function openSession(tx: Transaction, userId: string, userAgent: string): Promise<OpenSession> {
  const { now } = tx;
  const session = {
    id: newId(),
    userId,
    device: describeDevice(userAgent),
    createdAt: now,
    lastUsedAt: now,
    expiresAt: sessionExpiry(now, now),
  };
  const refreshToken = randomToken();
  await tx.db.insert(Session, session);
  await tx.db.insert(RefreshToken, { hash: hashToken(refreshToken), sessionId: session.id });
  return { session, refreshToken };
}
