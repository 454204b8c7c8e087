import type { Transaction } from '../../../kernel/context.js';
import { invalidLink } from '../credentials/one-time-links.js';
import { type OpenSession, openSession } from '../sessions/open-session.js';
import { User } from '../users/user.entity.js';
import { verificationLink } from './verification.js';

export async function verifyEmail(tx: Transaction, token: string, userAgent: string): Promise<OpenSession> {
  const { userId } = await verificationLink.redeem(tx, token);
  if (!userId) throw invalidLink();
  const { affected } = await tx.db.update(User, { id: userId, status: 'PENDING' }, { status: 'ACTIVE' });
  if (!affected) throw invalidLink();
  return openSession(tx, userId, userAgent);
}
