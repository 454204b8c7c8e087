import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { MoreThan } from 'typeorm';
import { RequestContext } from '../../../kernel/request-context.js';
import { deleteOwnRow } from '../../../kernel/rows.js';
import { Account, ownAccount } from '../account/account.js';
import { endOtherSessions } from '../credentials/revoke-access.js';
import { Session } from './session.entity.js';

@Resolver(() => Account)
export class AccountSessionsResolver {
  @Mutation(() => Account)
  async endSession(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Account> {
    await deleteOwnRow(ctx, Session, id);
    return ownAccount(ctx);
  }

  @Mutation(() => Account)
  async endOtherSessions(@Ctx() ctx: RequestContext): Promise<Account> {
    await ctx.transaction((tx) => endOtherSessions(tx, tx.requireViewer().id, ctx.requireSessionId()));
    return ownAccount(ctx);
  }

  @FieldResolver(() => [Session])
  sessions(@Root() account: Account, @Ctx() ctx: RequestContext): Promise<Session[]> {
    return ctx.db.find(Session, {
      where: { userId: account.id, expiresAt: MoreThan(ctx.now) },
      order: { lastUsedAt: 'DESC', id: 'ASC' },
    });
  }
}

@Resolver(() => Session)
export class ActiveSessionResolver {
  @FieldResolver(() => Boolean)
  isCurrent(@Root() session: Session, @Ctx() ctx: RequestContext): boolean {
    return session.id === ctx.identity?.sessionId;
  }
}
