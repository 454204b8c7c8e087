import { Context, type Services } from './context.js';
import { unauthorized } from './errors.js';
import type { Identity } from './viewer.js';

/** The browser or script at the other end, without the HTTP details. */
export interface Caller {
  address: string;
  userAgent: string;
  refreshToken: string | undefined;
  /** Null clears the cookie. */
  setRefreshToken(cookie: { token: string; expiresAt: Date } | null): void;
}

/** What the log and the metrics tell of a request. */
export interface RequestTrace {
  requestId: string;
  /** In GraphQL, its first root field, as the schema names it. */
  operation?: string;
  /** That of its unexpected error, or else of its first refusal. */
  code?: string;
}

/** The context of a GraphQL request. Resolvers get it; use cases see only `Context`, so no loaders. */
export class RequestContext extends Context {
  readonly loaders = new Map<object, unknown>();
  /** The size of the response so far, in fields. */
  cost = 0;
  readonly openedAt = performance.now();

  constructor(
    services: Services,
    readonly trace: RequestTrace,
    readonly caller: Caller,
    /** Changed by signing in or out. The viewer follows it once the mutation returns. */
    public identity: Identity | null,
  ) {
    super(services);
  }

  requireSessionId(): string {
    if (!this.identity?.sessionId) throw unauthorized();
    return this.identity.sessionId;
  }
}
