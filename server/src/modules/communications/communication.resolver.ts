import { differenceInSeconds } from 'date-fns/differenceInSeconds';
import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { loadAll } from '../../kernel/loaders.js';
import { type Page, PageArgs, pageType } from '../../kernel/paging.js';
import { RequestContext } from '../../kernel/request-context.js';
import { loadUser, User } from '../accounts/index.js';
import { GameEvent, loadEvent } from '../events/index.js';
import { abilitiesOf, CommunicationAbilities } from './communication-abilities.js';
import { Communication, type CommunicationStatus, CommunicationStatusEnum } from './communication.entity.js';
import { listCommunications, loadEventCommunications } from './communication.loaders.js';
import { findCommunication } from './desk.js';
import { mayReadNames } from './rights.js';

const CommunicationPage = pageType('CommunicationPage', Communication);

@ObjectType()
class Schedule {
  @Field(() => Date, { nullable: true }) at!: Date | null;
  @Field(() => Int, { nullable: true }) daysBefore!: number | null;
  @Field(() => String, { nullable: true }) time!: string | null;
}

@ArgsType()
class CommunicationsArgs extends PageArgs {
  @Field(() => ID, { nullable: true }) eventId?: string | null;
  @Field(() => [CommunicationStatusEnum], { defaultValue: ['SENT'] }) statuses!: CommunicationStatus[];
  @Field(() => String, { nullable: true }) search?: string | null;
}

@Resolver(() => Communication)
export class CommunicationResolver {
  @Query(() => CommunicationPage)
  communications(
    @Ctx() ctx: RequestContext,
    @Args(() => CommunicationsArgs) args: CommunicationsArgs,
  ): Promise<Page<Communication>> {
    return listCommunications(ctx, args);
  }

  @Query(() => Communication)
  communication(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Communication> {
    return findCommunication(ctx, id);
  }

  @FieldResolver(() => User)
  sender(@Root() communication: Communication, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, communication.senderId);
  }

  @FieldResolver(() => GameEvent, { nullable: true })
  async event(@Root() { eventId }: Communication, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return eventId === null ? null : loadEvent(ctx, eventId);
  }

  @FieldResolver(() => [User])
  chosenPeople(@Root() { eventId, userIds }: Communication, @Ctx() ctx: RequestContext): Promise<User[]> {
    return loadAll(mayReadNames(ctx.viewer, eventId) ? userIds : [], (id) => loadUser(ctx, id));
  }

  @FieldResolver(() => Schedule, { nullable: true })
  schedule(@Root() { scheduledAt: at, daysBefore, localTime: time }: Communication): Schedule | null {
    return at || daysBefore !== null ? { at, daysBefore, time } : null;
  }

  @FieldResolver(() => Int, { nullable: true })
  secondsLeft(@Root() { status, dueAt }: Communication, @Ctx() ctx: RequestContext): number | null {
    if (status !== 'SENDING' || !dueAt) return null;
    return Math.max(0, differenceInSeconds(dueAt, ctx.now));
  }

  @FieldResolver(() => CommunicationAbilities)
  viewerCan(@Root() communication: Communication, @Ctx() ctx: RequestContext): CommunicationAbilities {
    return abilitiesOf(ctx.viewer, communication);
  }
}

@Resolver(() => GameEvent)
export class EventCommunicationsResolver {
  @FieldResolver(() => [Communication], { nullable: true })
  communications(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Communication[]> {
    return loadEventCommunications(ctx, event.id);
  }
}
