import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, FieldResolver, ID, Info, Mutation, Query, Resolver, Root } from 'type-graphql';
import { hasStanding, isAdmin, isOnTeam } from '../../../kernel/access.js';
import { loadAll } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { isId } from '../../../kernel/validation.js';
import { loadUser, User } from '../../accounts/index.js';
import { GameEvent, loadEvent } from '../../events/index.js';
import { type PublicText, publicText } from '../text/public-text.js';
import { Character } from './character.entity.js';
import { CreateCharacterInput, UpdateCharacterInput } from './character.inputs.js';
import { characterProjection, loadCharacter, loadEventCharacters } from './character.loaders.js';
import { createCharacter, deleteCharacter, updateCharacter } from './write-character.js';
import { loadWriters } from './writers.js';

@Resolver(() => Character)
export class CharacterResolver {
  @Query(() => Character, { nullable: true })
  async character(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Character | null> {
    const character = isId(id) ? await loadCharacter(ctx, id) : null;
    return character && (await loadEvent(ctx, character.eventId)) ? character : null;
  }

  @Mutation(() => Character)
  createCharacter(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateCharacterInput) input: CreateCharacterInput,
  ): Promise<Character> {
    return ctx.transaction((tx) => createCharacter(tx, eventId, input));
  }

  @Mutation(() => Character)
  updateCharacter(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateCharacterInput) input: UpdateCharacterInput,
  ): Promise<Character> {
    return ctx.transaction((tx) => updateCharacter(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteCharacter(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => deleteCharacter(tx, id));
  }

  @FieldResolver(() => String, { nullable: true })
  description(@Root() { id, eventId, description }: Character, @Ctx() ctx: RequestContext): PublicText {
    return publicText(ctx, eventId, description, id);
  }

  @FieldResolver(() => User, { nullable: true })
  async writer(@Root() { writerId }: Character, @Ctx() ctx: RequestContext): Promise<User | null> {
    return writerId === null ? null : loadUser(ctx, writerId);
  }

  @FieldResolver(() => GameEvent)
  event(@Root() character: Character, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return loadEvent(ctx, character.eventId);
  }
}

@Resolver(() => GameEvent)
export class EventCharactersResolver {
  @FieldResolver(() => [Character])
  characters(
    @Root() event: GameEvent,
    @Ctx() ctx: RequestContext,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Character[]> {
    return loadEventCharacters(ctx, event.id, characterProjection.columnsFor(info));
  }

  @FieldResolver(() => [User], { nullable: true })
  async writers(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<User[]> {
    return loadAll(await loadWriters(ctx, id), ({ userId }) => loadUser(ctx, userId));
  }

  @FieldResolver(() => Boolean)
  secretsWouldSpoilViewer(@Root() { id }: GameEvent, @Ctx() { viewer }: RequestContext): boolean {
    const plays = hasStanding(viewer, id, ['PARTICIPANT', 'REGISTRANT']);
    return plays && isAdmin(viewer) && !isOnTeam(viewer, id, 'GAME_MASTER', 'STORY');
  }
}
