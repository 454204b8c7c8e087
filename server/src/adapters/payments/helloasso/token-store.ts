import { addSeconds } from 'date-fns/addSeconds';
import { z } from 'zod';
import type { Clock } from '../../../kernel/clock.js';
import { type HelloAssoCredentials, PaymentFailed } from '../../../kernel/payment-port.js';
import { hashToken } from '../../../kernel/secrets.js';
import { readReply, send } from './send.js';

const EXPIRY_MARGIN_SECONDS = 60;
/** HelloAsso gives 50 tokens an hour, so a refusal is remembered rather than asked for again. */
const REFUSAL_SECONDS = 180;

const tokenSchema = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().optional(),
  expires_in: z.coerce.number(),
});

interface Grant {
  outcome: string | PaymentFailed;
  refreshToken?: string | undefined;
  until: Date;
}

/** One token per key, whatever the number of events that use it, and one renewal at a time. */
export class TokenStore {
  private readonly grants = new Map<string, Grant>();
  private readonly renewals = new Map<string, Promise<Grant>>();

  constructor(private readonly clock: Clock) {}

  /** Runs `work` with a token, and once more if HelloAsso has dropped that token early. */
  async withToken<Result>(
    origin: string,
    credentials: HelloAssoCredentials,
    work: (token: string) => Promise<Result>,
  ): Promise<Result> {
    const key = hashToken(JSON.stringify([origin, credentials.clientId, credentials.clientSecret]));
    for (let isLastTry = false; ; isLastTry = true) {
      const grant = await this.grantOf(key, origin, credentials);
      if (grant.outcome instanceof PaymentFailed) throw grant.outcome;
      try {
        return await work(grant.outcome);
      } catch (error) {
        if (!(error instanceof PaymentFailed && error.reason === 'BAD_KEY')) throw error;
        if (isLastTry) {
          this.grants.set(key, this.refusal(error));
          throw error;
        }
        grant.until = this.clock.now();
      }
    }
  }

  private async grantOf(key: string, origin: string, credentials: HelloAssoCredentials): Promise<Grant> {
    const known = this.grants.get(key);
    if (known && known.until > this.clock.now()) return known;
    let renewal = this.renewals.get(key);
    if (!renewal) {
      renewal = this.renew(origin, credentials, known?.refreshToken)
        .then((grant) => {
          this.grants.set(key, grant);
          return grant;
        })
        .finally(() => this.renewals.delete(key));
      this.renewals.set(key, renewal);
    }
    return renewal;
  }

  private async renew(
    origin: string,
    credentials: HelloAssoCredentials,
    refreshToken?: string,
  ): Promise<Grant> {
    const proof: Record<string, string> = refreshToken
      ? { grant_type: 'refresh_token', refresh_token: refreshToken }
      : { grant_type: 'client_credentials', client_secret: credentials.clientSecret };
    try {
      const body = new URLSearchParams({ ...proof, client_id: credentials.clientId });
      const reply = readReply(tokenSchema, await send(`${origin}/oauth2/token`, { method: 'POST', body }));
      return {
        outcome: reply.access_token,
        refreshToken: reply.refresh_token,
        until: addSeconds(this.clock.now(), reply.expires_in - EXPIRY_MARGIN_SECONDS),
      };
    } catch (error) {
      if (!(error instanceof PaymentFailed) || error.reason === 'UNAVAILABLE') throw error;
      if (error.reason === 'BUSY') return this.refusal(error);
      return refreshToken ? this.renew(origin, credentials) : this.refusal(new PaymentFailed('BAD_KEY'));
    }
  }

  private refusal(outcome: PaymentFailed): Grant {
    return { outcome, until: addSeconds(this.clock.now(), REFUSAL_SECONDS) };
  }
}
