import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../event.entity.js';
import { CreateEventInput, DuplicateEventInput, UpdateEventInput } from '../event.inputs.js';
import { removeCover } from './cover.js';
import { createEvent } from './create-event.js';
import { describeCreation, EventCreation } from './creation-rights.js';
import { duplicateEvent } from './duplicate-event.js';
import { cancelEvent, updateEvent } from './update-event.js';

@Resolver()
export class EventEditingResolver {
  @Query(() => EventCreation)
  eventCreation(@Ctx() ctx: RequestContext): Promise<EventCreation> {
    return describeCreation(ctx);
  }

  @Mutation(() => GameEvent)
  createEvent(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => CreateEventInput) input: CreateEventInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => createEvent(tx, input));
  }

  @Mutation(() => GameEvent)
  duplicateEvent(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => DuplicateEventInput, { defaultValue: {} }) input: DuplicateEventInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => duplicateEvent(tx, id, input));
  }

  @Mutation(() => GameEvent)
  updateEvent(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateEventInput) input: UpdateEventInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => updateEvent(tx, id, input));
  }

  @Mutation(() => GameEvent)
  cancelEvent(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('message', () => String, { nullable: true }) message?: string | null,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => cancelEvent(tx, id, message));
  }

  @Mutation(() => GameEvent)
  removeEventCover(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => removeCover(tx, id));
  }
}
