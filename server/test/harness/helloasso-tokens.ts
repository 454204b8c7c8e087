import { randomUUID } from 'node:crypto';
import type { Reply } from './provider-server.js';

const ACCESS_SECONDS = 1799;
const REFRESH_SECONDS = 30 * 24 * 3600;
const RATE_LIMITS = [
  { calls: 10, seconds: 10 },
  { calls: 20, seconds: 600 },
  { calls: 50, seconds: 3600 },
];

/** The OAuth state of one HelloAsso key. Times are in seconds. */
export class HelloAssoTokens {
  /** Each request for a token, served or not. */
  readonly requests: { at: number; grantType: string | null; status: number }[] = [];
  private readonly accessTokens = new Map<string, number>();
  private readonly refreshTokens = new Map<string, { until: number; successor?: string }>();

  accepts(token: string, now: number): boolean {
    return (this.accessTokens.get(token) ?? 0) > now;
  }

  revokeAll(): void {
    this.accessTokens.clear();
    this.refreshTokens.clear();
  }

  answer(form: URLSearchParams, secret: string, now: number): Reply {
    const reply = this.grant(form, secret, now);
    this.requests.push({ at: now, grantType: form.get('grant_type'), status: reply[0] });
    return reply;
  }

  private grant(form: URLSearchParams, secret: string, now: number): Reply {
    const countSince = (seconds: number): number =>
      this.requests.filter(({ at }) => at > now - seconds).length;
    if (RATE_LIMITS.some(({ calls, seconds }) => countSince(seconds) >= calls)) return [429];

    const [accessToken, refreshToken] = [randomUUID(), randomUUID()];
    if (form.get('grant_type') === 'refresh_token') {
      const used = this.refreshTokens.get(form.get('refresh_token') ?? '');
      if (!used || used.until <= now) return [400, { error: 'invalid_grant' }];
      this.refreshTokens.delete(used.successor ?? '');
      used.successor = refreshToken;
    } else if (form.get('grant_type') !== 'client_credentials' || form.get('client_secret') !== secret) {
      return [400, { error: 'unauthorized_client', error_description: 'Invalid client credentials' }];
    }
    this.accessTokens.set(accessToken, now + ACCESS_SECONDS);
    this.refreshTokens.set(refreshToken, { until: now + REFRESH_SECONDS });
    const tokens = { access_token: accessToken, refresh_token: refreshToken };
    return [200, { ...tokens, token_type: 'bearer', expires_in: ACCESS_SECONDS }];
  }
}
