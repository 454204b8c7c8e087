import { Context, type Services } from './context.js';
import type { Identity } from './viewer.js';

/** The browser or script at the other end, without the HTTP details. */
export interface Caller {
  address: string;
  refreshToken: string | undefined;
  /** Null clears the cookie. */
  setRefreshToken(cookie: { token: string; expiresAt: Date } | null): void;
}

/** The context of a GraphQL request. Resolvers get it; use cases see only `Context`, so no loaders. */
export class RequestContext extends Context {
  readonly loaders = new Map<object, unknown>();
  /** Fields resolved in lists so far. */
  cost = 0;

  constructor(
    services: Services,
    readonly requestId: string,
    readonly caller: Caller,
    /** Changed by signing in or out. The viewer follows it once the mutation returns. */
    public identity: Identity | null,
  ) {
    super(services);
  }
}
