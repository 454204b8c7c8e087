import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { User } from '../users/user.entity.js';
import { loadUser } from '../users/user.loaders.js';
import { forgetSession, presentSession, SessionPayload } from './present-session.js';
import { refreshSession } from './refresh-session.js';
import { signIn } from './sign-in.js';
import { signOut } from './sign-out.js';

@Resolver(() => SessionPayload)
export class SessionResolver {
  @Mutation(() => SessionPayload)
  async signIn(
    @Ctx() ctx: RequestContext,
    @Arg('email', () => String) email: string,
    @Arg('password', () => String) password: string,
    @Arg('code', () => String, { nullable: true }) code?: string | null,
  ): Promise<SessionPayload> {
    return presentSession(ctx, await signIn(ctx, { email, password, code }, ctx.caller));
  }

  @Mutation(() => SessionPayload, { nullable: true })
  async refreshSession(@Ctx() ctx: RequestContext): Promise<SessionPayload | null> {
    const { refreshToken } = ctx.caller;
    if (!refreshToken) return null;
    const refreshed = await ctx.transaction((tx) => refreshSession(tx, refreshToken));
    if (refreshed) return presentSession(ctx, refreshed);
    ctx.caller.setRefreshToken(null);
    return null;
  }

  @Mutation(() => Boolean)
  async signOut(@Ctx() ctx: RequestContext): Promise<boolean> {
    const { refreshToken } = ctx.caller;
    await ctx.transaction((tx) => signOut(tx, { sessionId: ctx.identity?.sessionId, refreshToken }));
    forgetSession(ctx);
    return true;
  }

  @FieldResolver(() => User)
  user(@Root() session: SessionPayload, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, session.userId);
  }
}
