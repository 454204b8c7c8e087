import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { hasTeamRights } from '../../../kernel/access.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { type PublicText, publicText } from '../text/public-text.js';
import { Universe } from './universe.entity.js';
import { loadUniverse, updateUniverse, UpdateUniverseInput } from './universe.js';

@Resolver(() => Universe)
export class UniverseResolver {
  @Mutation(() => Universe)
  updateUniverse(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => UpdateUniverseInput) input: UpdateUniverseInput,
  ): Promise<Universe> {
    return ctx.transaction((tx) => updateUniverse(tx, eventId, input));
  }

  @FieldResolver(() => ID)
  id(@Root() { eventId }: Universe): string {
    return eventId;
  }

  @FieldResolver(() => String, { nullable: true })
  context(@Root() { eventId, context }: Universe, @Ctx() ctx: RequestContext): PublicText {
    return publicText(ctx, eventId, context);
  }

  @FieldResolver(() => String, { nullable: true })
  atmosphere(@Root() { eventId, atmosphere }: Universe, @Ctx() ctx: RequestContext): PublicText {
    return publicText(ctx, eventId, atmosphere);
  }

  @FieldResolver(() => String, { nullable: true })
  worldbuilding(@Root() { eventId, worldbuilding }: Universe, @Ctx() ctx: RequestContext): PublicText {
    return publicText(ctx, eventId, worldbuilding);
  }

  @FieldResolver(() => String, { nullable: true })
  ambiance(@Root() { eventId, ambiance }: Universe, @Ctx() ctx: RequestContext): PublicText {
    return publicText(ctx, eventId, ambiance);
  }

  @FieldResolver(() => Boolean)
  isGenerated(@Root() { eventId, isGenerated }: Universe, @Ctx() ctx: RequestContext): boolean {
    return isGenerated && hasTeamRights(ctx.viewer, eventId, 'GAME_MASTER', 'STORY');
  }
}

@Resolver(() => GameEvent)
export class EventUniverseResolver {
  @FieldResolver(() => Universe)
  universe(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<Universe | null> {
    return loadUniverse(ctx, id);
  }
}
