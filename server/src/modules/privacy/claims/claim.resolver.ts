import { GraphQLLocalDate } from 'graphql-scalars';
import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { listLoader } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Claim, findClaims } from '../../participants/index.js';
import { Registration } from '../../registrations/index.js';
import { acceptClaim, declineClaim, forwardClaim } from './answer-claim.js';

const loadClaims = listLoader(findClaims, ({ eventId }) => eventId);

@Resolver(() => GameEvent)
export class EventClaimsResolver {
  @FieldResolver(() => [Claim])
  async myClaims(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Claim[]> {
    return ctx.viewer ? loadClaims(ctx, event.id) : [];
  }
}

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
