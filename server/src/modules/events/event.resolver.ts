import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { type Page, PageArgs, pageType } from '../../kernel/paging.js';
import { RequestContext } from '../../kernel/request-context.js';
import { loadUser, User } from '../accounts/index.js';
import { createEvent } from './create-event.js';
import { creationRefusal, isOrganizer } from './creation-rights.js';
import { EventAbilities, eventAbilitiesOf } from './event-abilities.js';
import { type DisplayStatus, DisplayStatusEnum, displayStatusOf } from './event-state.js';
import { GameEvent } from './event.entity.js';
import { CreateEventInput, EventFilter, UpdateEventInput } from './event.inputs.js';
import { loadEvent } from './event.loaders.js';
import { listEvents, listEventTags } from './list-events.js';
import { updateEvent } from './update-event.js';

const EventPage = pageType('EventPage', GameEvent);

@ObjectType()
class EventCreation {
  @Field(() => Boolean) isOrganizer!: boolean;
  @Field(() => String, { nullable: true }) refusal!: string | null;
}

@Resolver(() => GameEvent)
export class EventResolver {
  @Query(() => GameEvent, { nullable: true })
  event(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent | null> {
    return loadEvent(ctx, id);
  }

  @Query(() => EventPage)
  events(
    @Ctx() ctx: RequestContext,
    @Args(() => PageArgs) paging: PageArgs,
    @Arg('filter', () => EventFilter, { nullable: true }) filter?: EventFilter | null,
  ): Promise<Page<GameEvent>> {
    return listEvents(ctx, filter ?? {}, paging);
  }

  @Query(() => [String])
  eventTags(@Ctx() ctx: RequestContext): Promise<string[]> {
    return listEventTags(ctx);
  }

  @Query(() => EventCreation)
  async eventCreation(@Ctx() ctx: RequestContext): Promise<EventCreation> {
    return { isOrganizer: isOrganizer(ctx.viewer), refusal: (await creationRefusal(ctx))?.message ?? null };
  }

  @Mutation(() => GameEvent)
  createEvent(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => CreateEventInput) input: CreateEventInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => createEvent(tx, input));
  }

  @Mutation(() => GameEvent)
  updateEvent(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateEventInput) input: UpdateEventInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => updateEvent(tx, id, input));
  }

  @FieldResolver(() => DisplayStatusEnum)
  displayStatus(@Root() event: GameEvent, @Ctx() ctx: RequestContext): DisplayStatus {
    return displayStatusOf(event, ctx.now);
  }

  @FieldResolver(() => Int)
  reservedSeats(@Root() event: GameEvent): number {
    return event.heldSeats - event.currentParticipants;
  }

  @FieldResolver(() => User)
  organizer(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, event.ownerId);
  }

  @FieldResolver(() => EventAbilities)
  viewerCan(@Root() event: GameEvent, @Ctx() ctx: RequestContext): EventAbilities {
    return eventAbilitiesOf(ctx.viewer, event.id);
  }
}
