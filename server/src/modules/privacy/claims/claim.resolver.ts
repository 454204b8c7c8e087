import { GraphQLLocalDate } from 'graphql-scalars';
import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { Claim, findClaims } from '../../participants/index.js';
import { Registration } from '../../registrations/index.js';
import { acceptClaim, declineClaim, forwardClaim } from './answer-claim.js';

@Resolver()
export class ClaimResolver {
  @Query(() => [Claim])
  myClaims(@Ctx() ctx: RequestContext): Promise<Claim[]> {
    return findClaims(ctx);
  }

  @Mutation(() => Registration)
  acceptClaim(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('asChild', () => Boolean, { defaultValue: false }) asChild: boolean,
    @Arg('birthDate', () => GraphQLLocalDate, { nullable: true }) birthDate?: string | null,
  ): Promise<Registration> {
    return ctx.transaction((tx) => acceptClaim(tx, id, asChild, birthDate));
  }

  @Mutation(() => Boolean)
  async forwardClaim(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('email', () => String) email: string,
  ): Promise<boolean> {
    await ctx.transaction((tx) => forwardClaim(tx, id, email));
    return true;
  }

  @Mutation(() => Boolean)
  async declineClaim(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<boolean> {
    await ctx.transaction((tx) => declineClaim(tx, id));
    return true;
  }
}
