import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { type Page, PageArgs, pageType } from '../../kernel/paging.js';
import { RequestContext } from '../../kernel/request-context.js';
import { loadUser, User } from '../accounts/index.js';
import { signedFilePath } from '../files/index.js';
import { EventAbilities, eventAbilitiesOf } from './event-abilities.js';
import {
  type DisplayStatus,
  DisplayStatusEnum,
  displayStatusOf,
  freeCancellationUntil,
} from './event-state.js';
import { GameEvent } from './event.entity.js';
import { EventFilter } from './event.inputs.js';
import { loadEvent } from './event.loaders.js';
import { listEvents, listEventTags } from './list-events.js';

const EventPage = pageType('EventPage', GameEvent);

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

  @FieldResolver(() => DisplayStatusEnum)
  displayStatus(@Root() event: GameEvent, @Ctx() ctx: RequestContext): DisplayStatus {
    return displayStatusOf(event, ctx.now);
  }

  @FieldResolver(() => Int)
  reservedSeats(@Root() event: GameEvent): number {
    return event.heldSeats - event.currentParticipants;
  }

  @FieldResolver(() => Date, { nullable: true })
  freeCancellationUntil(@Root() event: GameEvent): Date | null {
    return freeCancellationUntil(event);
  }

  @FieldResolver(() => String, { nullable: true })
  coverUrl(@Root() { coverId }: GameEvent, @Ctx() ctx: RequestContext): string | null {
    return coverId && signedFilePath(ctx, coverId);
  }

  @FieldResolver(() => String, { nullable: true })
  coverThumbnailUrl(@Root() { coverThumbnailId }: GameEvent, @Ctx() ctx: RequestContext): string | null {
    return coverThumbnailId && signedFilePath(ctx, coverThumbnailId);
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
