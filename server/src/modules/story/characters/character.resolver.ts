import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { hasStanding, isAdmin, isOnTeam } from '../../../kernel/access.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent, loadEvent } from '../../events/index.js';
import { Character } from './character.entity.js';
import { CreateCharacterInput, UpdateCharacterInput } from './character.inputs.js';
import { loadEventCharacters } from './character.loaders.js';
import { createCharacter, deleteCharacter, updateCharacter } from './write-character.js';

@Resolver(() => Character)
export class CharacterResolver {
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

  @FieldResolver(() => GameEvent)
  event(@Root() character: Character, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return loadEvent(ctx, character.eventId);
  }
}

@Resolver(() => GameEvent)
export class EventCharactersResolver {
  @FieldResolver(() => [Character])
  characters(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Character[]> {
    return loadEventCharacters(ctx, event.id);
  }

  @FieldResolver(() => Boolean)
  secretsWouldSpoilViewer(@Root() { id }: GameEvent, @Ctx() { viewer }: RequestContext): boolean {
    const plays = hasStanding(viewer, id, ['PARTICIPANT', 'REGISTRANT']);
    return plays && isAdmin(viewer) && !isOnTeam(viewer, id, 'GAME_MASTER', 'STORY');
  }
}
