import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Character } from '../characters/character.entity.js';
import { loadCharacter } from '../characters/character.loaders.js';
import { type PublicText, publicText } from '../text/public-text.js';
import { Faction, factions, Membership } from './faction.entity.js';
import { CreateFactionInput, UpdateFactionInput } from './faction.inputs.js';
import { loadEventFactions, loadMembers } from './faction.loaders.js';
import { createFaction, updateFaction } from './write-faction.js';

@Resolver(() => Faction)
export class FactionResolver {
  @Mutation(() => Faction)
  createFaction(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateFactionInput) input: CreateFactionInput,
  ): Promise<Faction> {
    return ctx.transaction((tx) => createFaction(tx, eventId, input));
  }

  @Mutation(() => Faction)
  updateFaction(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateFactionInput) input: UpdateFactionInput,
  ): Promise<Faction> {
    return ctx.transaction((tx) => updateFaction(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteFaction(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => factions.delete(tx, id));
  }

  @FieldResolver(() => String, { nullable: true })
  description(@Root() { eventId, description }: Faction, @Ctx() ctx: RequestContext): PublicText {
    return publicText(ctx, eventId, description);
  }

  @FieldResolver(() => [Membership])
  members(@Root() { id }: Faction, @Ctx() ctx: RequestContext): Promise<Membership[]> {
    return loadMembers(ctx, id);
  }
}

@Resolver(() => Membership)
export class MembershipResolver {
  @FieldResolver(() => Character)
  character(@Root() { characterId }: Membership, @Ctx() ctx: RequestContext): Promise<Character | null> {
    return loadCharacter(ctx, characterId);
  }
}

@Resolver(() => GameEvent)
export class EventFactionsResolver {
  @FieldResolver(() => [Faction])
  factions(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<Faction[]> {
    return loadEventFactions(ctx, id);
  }
}
