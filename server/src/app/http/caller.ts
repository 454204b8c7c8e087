import { parse } from 'cookie';
import type { Request, Response } from 'express';
import type { Config } from '../../kernel/config.js';
import type { Caller } from '../../kernel/request-context.js';

/** SameSite treats a sibling subdomain or another port as the same site, so the origin is checked too. */
function isSameOrigin(request: Request, config: Config): boolean {
  const site = request.get('sec-fetch-site');
  if (site) return site === 'same-origin';
  const origin = request.get('origin');
  return !origin || origin === config.publicUrl || origin === `${request.protocol}://${request.host}`;
}

export function callerOf(request: Request, response: Response, config: Config): Caller {
  const secure = config.publicUrl.startsWith('https:');
  const name = secure ? '__Host-coulisses_refresh' : 'coulisses_refresh';
  const options = { httpOnly: true, sameSite: 'strict', secure, path: '/' } as const;
  const mayUseCookie = isSameOrigin(request, config);
  return {
    address: request.ip ?? '',
    userAgent: request.get('user-agent') ?? '',
    refreshToken: mayUseCookie ? parse(request.get('cookie') ?? '')[name] : undefined,
    setRefreshToken(cookie) {
      if (!mayUseCookie) return;
      if (cookie) response.cookie(name, cookie.token, { ...options, expires: cookie.expiresAt });
      else response.clearCookie(name, options);
    },
  };
}
