import { addMinutes } from 'date-fns/addMinutes';
import { Arg, Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import { loadAll } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent, loadEvent } from '../../events/index.js';
import { loadRegistration, Registration } from '../../registrations/index.js';
import { Character } from '../characters/character.entity.js';
import { loadCharacter } from '../characters/character.loaders.js';
import { StoryEntry } from '../content/story-entry.entity.js';
import { loadEntry } from '../content/story-entry.loaders.js';
import { loadStaging } from '../staging.js';
import { applyTimelineTemplate } from './apply-template.js';
import { findClashes, findExcusedIds } from './find-clashes.js';
import { GamePhase, phases } from './game-phase.entity.js';
import { CreateGamePhaseInput, UpdateGamePhaseInput } from './game-phase.inputs.js';
import { loadEventAppearances, loadEventPhases } from './game-phase.loaders.js';
import { startOfPhase } from './phase-times.js';
import { createGamePhase, updateGamePhase } from './write-game-phase.js';

@ObjectType()
class PhaseClash {
  @Field(() => Character) character!: Character;
  @Field(() => GamePhase) phase!: GamePhase;
  @Field(() => Character) otherCharacter!: Character;
  @Field(() => Registration, { nullable: true }) registration!: Registration | null;
}

@Resolver(() => GamePhase)
export class GamePhaseResolver {
  @FieldResolver(() => Date, { nullable: true })
  async startsAt(@Root() phase: GamePhase, @Ctx() ctx: RequestContext): Promise<Date | null> {
    const event = await loadEvent(ctx, phase.eventId);
    return event && startOfPhase(phase, event);
  }

  @FieldResolver(() => Date, { nullable: true })
  async endsAt(@Root() phase: GamePhase, @Ctx() ctx: RequestContext): Promise<Date | null> {
    const start = await this.startsAt(phase, ctx);
    return start && addMinutes(start, phase.durationMinutes);
  }

  @FieldResolver(() => StoryEntry, { nullable: true })
  async place(@Root() { placeId }: GamePhase, @Ctx() ctx: RequestContext): Promise<StoryEntry | null> {
    return placeId === null ? null : loadEntry(ctx, placeId);
  }

  @FieldResolver(() => [Character])
  async characters(@Root() { id, eventId }: GamePhase, @Ctx() ctx: RequestContext): Promise<Character[]> {
    const own = (await loadEventAppearances(ctx, eventId)).filter(({ phaseId }) => phaseId === id);
    return loadAll(own, ({ characterId }) => loadCharacter(ctx, characterId));
  }

  @FieldResolver(() => [PhaseClash])
  async clashes(@Root() phase: GamePhase, @Ctx() ctx: RequestContext): Promise<PhaseClash[]> {
    return loadAll(findClashes(await loadStaging(ctx, phase.eventId), phase), async ({ here, there }) => {
      const [character, otherCharacter, registration] = await Promise.all([
        loadCharacter(ctx, here.characterId),
        loadCharacter(ctx, there.characterId),
        here.registrationId === null ? null : loadRegistration(ctx, here.registrationId),
      ]);
      return character && otherCharacter && { character, otherCharacter, registration, phase: there.phase };
    });
  }

  @FieldResolver(() => [Registration])
  async excused(@Root() phase: GamePhase, @Ctx() ctx: RequestContext): Promise<Registration[]> {
    return loadAll(findExcusedIds(await loadStaging(ctx, phase.eventId), phase), (id) =>
      loadRegistration(ctx, id),
    );
  }
}

@Resolver(() => GameEvent)
export class TimelineResolver {
  @Mutation(() => GamePhase)
  createGamePhase(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateGamePhaseInput) input: CreateGamePhaseInput,
  ): Promise<GamePhase> {
    return ctx.transaction((tx) => createGamePhase(tx, eventId, input));
  }

  @Mutation(() => GamePhase)
  updateGamePhase(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateGamePhaseInput) input: UpdateGamePhaseInput,
  ): Promise<GamePhase> {
    return ctx.transaction((tx) => updateGamePhase(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteGamePhase(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => phases.delete(tx, id));
  }

  @Mutation(() => GameEvent)
  applyTimelineTemplate(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('day', () => Int, { defaultValue: 1 }) day: number,
    @Arg('fitsEvent', () => Boolean, { defaultValue: false }) fitsEvent: boolean,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => applyTimelineTemplate(tx, eventId, day, fitsEvent));
  }

  @FieldResolver(() => [GamePhase], { nullable: true })
  phases(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<GamePhase[]> {
    return loadEventPhases(ctx, id);
  }
}
