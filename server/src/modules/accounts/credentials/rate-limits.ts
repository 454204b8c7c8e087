import { addMinutes } from 'date-fns/addMinutes';
import { differenceInMinutes } from 'date-fns/differenceInMinutes';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { counted } from '../../../kernel/french.js';
import { hashToken } from '../../../kernel/secrets.js';

interface Usage {
  count: number;
  resetsAt: Date;
}

function refuseUntil(ctx: Context, liftsAt: Date | null): void {
  if (!liftsAt) return;
  const minutes = differenceInMinutes(liftsAt, ctx.now, { roundingMethod: 'ceil' });
  const wait = minutes > 90 ? counted(Math.ceil(minutes / 60), 'heure') : counted(minutes, 'minute');
  throw new Refusal('TOO_MANY_ATTEMPTS', `Trop de tentatives : réessayez dans ${wait}.`);
}

/** A fixed-window counter, in the database so that all processes share it. Subjects are stored hashed. */
export class RateLimit {
  constructor(
    private readonly name: string,
    private readonly allowed: number,
    private readonly windowMinutes: number,
  ) {}

  /** Counts `uses`. When that is too many, returns the time at which the limit lifts. */
  async consume(ctx: Context, subject: string, uses = 1): Promise<Date | null> {
    const [usage] = await ctx.db.query<[Usage]>(
      `INSERT INTO rate_limits AS old (key, count, resets_at) VALUES ($1, $4, $3)
       ON CONFLICT (key) DO UPDATE SET
         count = CASE WHEN old.resets_at <= $2 THEN $4 ELSE old.count + $4 END,
         resets_at = CASE WHEN old.resets_at <= $2 THEN $3 ELSE old.resets_at END
       RETURNING count, resets_at AS "resetsAt"`,
      [this.keyOf(subject), ctx.now, addMinutes(ctx.now, this.windowMinutes), uses],
    );
    return usage.count > this.allowed ? usage.resetsAt : null;
  }

  /** Counts `uses`, and refuses when that is too many. */
  async enforce(ctx: Context, subject: string, uses = 1): Promise<void> {
    refuseUntil(ctx, await this.consume(ctx, subject, uses));
  }

  /** Refuses when no use is left, without counting one. */
  async check(ctx: Context, subject: string): Promise<void> {
    const [usage] = await ctx.db.query<Usage[]>(
      'SELECT count, resets_at AS "resetsAt" FROM rate_limits WHERE key = $1 AND resets_at > $2',
      [this.keyOf(subject), ctx.now],
    );
    if (usage && usage.count >= this.allowed) refuseUntil(ctx, usage.resetsAt);
  }

  async reset(ctx: Context, subject: string): Promise<void> {
    await ctx.db.query('DELETE FROM rate_limits WHERE key = $1', [this.keyOf(subject)]);
  }

  private keyOf(subject: string): string {
    return `${this.name}:${hashToken(subject.toLowerCase())}`;
  }
}
