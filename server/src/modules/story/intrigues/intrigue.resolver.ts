import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, FieldResolver, ID, Info, Mutation, Query, Resolver, Root } from 'type-graphql';
import { loadAll } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent, loadEvent, requireEvent } from '../../events/index.js';
import { Character } from '../characters/character.entity.js';
import { loadCharacter } from '../characters/character.loaders.js';
import { Intrigue, IntriguePart, intrigues } from './intrigue.entity.js';
import { CreateIntrigueInput, UpdateIntrigueInput } from './intrigue.inputs.js';
import {
  intrigueProjection,
  loadCharacterIntrigues,
  loadEventIntrigues,
  loadIntrigue,
  loadIntrigueParts,
} from './intrigue.loaders.js';
import { createIntrigue, updateIntrigue } from './write-intrigue.js';

@Resolver(() => Intrigue)
export class IntrigueResolver {
  @Query(() => Intrigue)
  async intrigue(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Intrigue> {
    const intrigue = await intrigues.find(ctx, id);
    await requireEvent(ctx, intrigue.eventId);
    return intrigue;
  }

  @Mutation(() => Intrigue)
  createIntrigue(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateIntrigueInput) input: CreateIntrigueInput,
  ): Promise<Intrigue> {
    return ctx.transaction((tx) => createIntrigue(tx, eventId, input));
  }

  @Mutation(() => Intrigue)
  updateIntrigue(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateIntrigueInput) input: UpdateIntrigueInput,
  ): Promise<Intrigue> {
    return ctx.transaction((tx) => updateIntrigue(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteIntrigue(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => intrigues.delete(tx, id));
  }

  @FieldResolver(() => [IntriguePart])
  parts(@Root() intrigue: Intrigue, @Ctx() ctx: RequestContext): Promise<IntriguePart[]> {
    return loadIntrigueParts(ctx, intrigue.id);
  }

  @FieldResolver(() => [Character])
  async characters(@Root() intrigue: Intrigue, @Ctx() ctx: RequestContext): Promise<Character[]> {
    return loadAll(await loadIntrigueParts(ctx, intrigue.id), (part) => loadCharacter(ctx, part.characterId));
  }

  @FieldResolver(() => GameEvent)
  event(@Root() intrigue: Intrigue, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return loadEvent(ctx, intrigue.eventId);
  }
}

@Resolver(() => IntriguePart)
export class IntriguePartResolver {
  @FieldResolver(() => Character)
  character(@Root() part: IntriguePart, @Ctx() ctx: RequestContext): Promise<Character | null> {
    return loadCharacter(ctx, part.characterId);
  }
}

@Resolver(() => Character)
export class CharacterIntriguesResolver {
  @FieldResolver(() => [Intrigue], { nullable: true })
  intrigues(
    @Root() character: Character,
    @Ctx() ctx: RequestContext,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Intrigue[]> {
    const columns = intrigueProjection.columnsFor(info);
    const rows = loadCharacterIntrigues(ctx, character.id, columns);
    return columns ? rows : rows.then((links) => loadAll(links, ({ id }) => loadIntrigue(ctx, id)));
  }
}

@Resolver(() => GameEvent)
export class EventIntriguesResolver {
  @FieldResolver(() => [Intrigue], { nullable: true })
  intrigues(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Intrigue[]> {
    return loadEventIntrigues(ctx, event.id);
  }
}
