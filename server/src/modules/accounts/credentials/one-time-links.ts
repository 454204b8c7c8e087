import { addHours } from 'date-fns/addHours';
import { IsNull, MoreThan } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { hashToken, randomToken } from '../../../kernel/secrets.js';
import { OneTimeLink } from './one-time-link.entity.js';

export function invalidLink(): Refusal {
  return new Refusal('INVALID_LINK', 'Ce lien a expiré ou a déjà servi.');
}

/** A kind of single-use link. Opening the page does not use it up, so a mail scanner is harmless. */
export class LinkKind<Payload extends object = Record<string, never>> {
  constructor(
    private readonly purpose: string,
    private readonly page: string,
    readonly lifetimeHours: number,
  ) {}

  /** Returns the link's local path. */
  async issue(
    tx: Transaction,
    userId: string | null,
    payload: Payload,
    returnTo?: string | null,
  ): Promise<string> {
    const token = randomToken();
    await tx.db.insert(OneTimeLink, {
      hash: hashToken(token),
      purpose: this.purpose,
      userId,
      payload,
      expiresAt: addHours(tx.now, this.lifetimeHours),
    });
    return `${this.page}?${new URLSearchParams(returnTo ? { token, returnTo } : { token }).toString()}`;
  }

  /** Uses up this link, and with it the others of its kind for the same person. */
  async redeem(tx: Transaction, token: string): Promise<{ userId: string | null; payload: Payload }> {
    const { purpose } = this;
    const hash = hashToken(token);
    const link = await tx.db.findOneBy(OneTimeLink, { hash, purpose, expiresAt: MoreThan(tx.now) });
    if (!link) throw invalidLink();
    const { affected } = await tx.db.delete(OneTimeLink, { purpose, userId: link.userId ?? IsNull() });
    // A simultaneous request deleted them first.
    if (!affected) throw invalidLink();
    return { userId: link.userId, payload: link.payload as Payload };
  }
}
