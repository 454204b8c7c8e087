import { Field, Int, ObjectType } from 'type-graphql';
import type { RequestContext } from '../../../kernel/request-context.js';
import { ACCESS_TOKEN_SECONDS, signAccessToken } from './access-token.js';
import type { OpenSession } from './open-session.js';

@ObjectType('Session')
export class SessionPayload {
  @Field(() => String) accessToken!: string;
  @Field(() => Int) expiresInSeconds!: number;
  userId!: string;
}

/** Hands a session to the caller, and makes its user the viewer for the rest of the request. */
export async function presentSession(
  ctx: RequestContext,
  { session, refreshToken }: OpenSession,
): Promise<SessionPayload> {
  ctx.identity = { userId: session.userId, sessionId: session.id };
  ctx.caller.setRefreshToken({ token: refreshToken, expiresAt: session.expiresAt });
  return {
    accessToken: await signAccessToken(ctx, session.userId, session.id),
    expiresInSeconds: ACCESS_TOKEN_SECONDS,
    userId: session.userId,
  };
}

export function forgetSession(ctx: RequestContext): void {
  ctx.identity = null;
  ctx.caller.setRefreshToken(null);
}
