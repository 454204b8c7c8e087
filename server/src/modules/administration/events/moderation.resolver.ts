import {
  Arg,
  Args,
  ArgsType,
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
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import {
  asDeleted,
  type DisplayStatus,
  DisplayStatusEnum,
  displayStatusOf,
  GameEvent,
  type Visibility,
  VisibilityEnum,
} from '../../events/index.js';
import { ModeratedEventFilter, moderatedEvents } from './list-moderated-events.js';
import {
  decisionsFor,
  moderateEvent,
  type Moderation,
  ModerationEnum,
  reassignEvent,
} from './moderate-event.js';

/** Its resolvers get the event's row. It is no `Event`, since it may be deleted. */
@ObjectType()
class ModeratedEvent {
  @Field(() => ID) id!: string;
  @Field(() => String) title!: string;
  @Field(() => String, { nullable: true }) location!: string | null;
  @Field(() => Date, { nullable: true }) eventDate!: Date | null;
  @Field(() => String) timeZone!: string;
  @Field(() => VisibilityEnum) visibility!: Visibility;
  @Field(() => Int) currentParticipants!: number;
  @Field(() => Int) maxParticipants!: number;
  @Field(() => Date) createdAt!: Date;
  @Field(() => String, { nullable: true }) hiddenReason!: string | null;
}

const ModeratedEventPage = pageType('ModeratedEventPage', ModeratedEvent);

@ArgsType()
class ReassignArgs {
  @Field(() => ID) id!: string;
  @Field(() => ID) ownerId!: string;
  @Field(() => Boolean, { defaultValue: true }) keepsFormerOwner!: boolean;
  @Field(() => String) reason!: string;
}

@Resolver(() => ModeratedEvent)
export class ModerationResolver {
  @Query(() => ModeratedEventPage)
  moderatedEvents(
    @Ctx() ctx: RequestContext,
    @Arg('filter', () => ModeratedEventFilter, { nullable: true })
    filter: ModeratedEventFilter | null | undefined,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<ModeratedEvent>> {
    return fetchPage(moderatedEvents(ctx, filter ?? {}), paging);
  }

  @Mutation(() => ModeratedEvent)
  moderateEvent(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('decision', () => ModerationEnum) decision: Moderation,
    @Arg('reason', () => String) reason: string,
  ): Promise<ModeratedEvent> {
    return ctx.transaction((tx) => moderateEvent(tx, id, decision, reason));
  }

  @Mutation(() => ModeratedEvent)
  reassignEvent(
    @Ctx() ctx: RequestContext,
    @Args(() => ReassignArgs) args: ReassignArgs,
  ): Promise<ModeratedEvent> {
    return ctx.transaction((tx) => reassignEvent(tx, args));
  }

  @FieldResolver(() => User)
  owner(@Root() { ownerId }: GameEvent, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, ownerId);
  }

  @FieldResolver(() => DisplayStatusEnum)
  displayStatus(@Root() event: GameEvent, @Ctx() ctx: RequestContext): DisplayStatus {
    return displayStatusOf(event, ctx.now);
  }

  @FieldResolver(() => Date, { nullable: true })
  restorableUntil(@Root() event: GameEvent): Date | null {
    return event.deletedAt && asDeleted(event, event.deletedAt).restorableUntil;
  }

  @FieldResolver(() => [ModerationEnum])
  decisions(@Root() event: GameEvent): Moderation[] {
    return decisionsFor(event);
  }
}
