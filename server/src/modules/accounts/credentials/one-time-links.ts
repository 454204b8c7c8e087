import { addHours } from 'date-fns/addHours';
import { type FindOptionsWhere, IsNull, MoreThan } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { hashToken, randomToken } from '../../../kernel/secrets.js';
import { OneTimeLink } from './one-time-link.entity.js';

export function invalidLink(): Refusal {
  return new Refusal('INVALID_LINK', 'Ce lien a expiré ou a déjà servi.');
}

interface Link<Payload> {
  userId: string | null;
  payload: Payload;
}

/** A kind of single-use link. Opening the page does not use it up, so a mail scanner is harmless. */
export class LinkKind<Payload extends object = Record<string, never>> {
  constructor(
    private readonly purpose: string,
    private readonly page: string,
    readonly lifetimeHours: number,
  ) {}

  /** The same link, for the same page, with another lifetime. */
  lasting(hours: number): LinkKind<Payload> {
    return new LinkKind(this.purpose, this.page, hours);
  }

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

  isValid(ctx: Context, token: string): Promise<boolean> {
    return ctx.db.existsBy(OneTimeLink, { hash: hashToken(token), ...this.live(ctx) });
  }

  /** Checks a link without using it up. */
  async find(ctx: Context, token: string): Promise<Link<Payload>> {
    const link = await ctx.db.findOneBy(OneTimeLink, { hash: hashToken(token), ...this.live(ctx) });
    if (!link) throw invalidLink();
    return { userId: link.userId, payload: link.payload as Payload };
  }

  /** Uses up this link, and with it the others of its kind for the same person. */
  async redeem(tx: Transaction, token: string): Promise<Link<Payload>> {
    const link = await this.find(tx, token);
    // False when a simultaneous request deleted them first.
    if (!(await this.revoke(tx, link.userId))) throw invalidLink();
    return link;
  }

  /** Returns whether there was any. */
  async revoke(tx: Transaction, userId: string | null): Promise<boolean> {
    const { affected } = await tx.db.delete(OneTimeLink, {
      purpose: this.purpose,
      userId: userId ?? IsNull(),
    });
    return Boolean(affected);
  }

  async pendingFor(ctx: Context, userId: string): Promise<Payload | undefined> {
    return (await ctx.db.findOneBy(OneTimeLink, { userId, ...this.live(ctx) }))?.payload as
      Payload | undefined;
  }

  private live(ctx: Context): FindOptionsWhere<OneTimeLink> {
    return { purpose: this.purpose, expiresAt: MoreThan(ctx.now) };
  }
}
