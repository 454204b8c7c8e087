import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { loadUser, User } from '../accounts/index.js';
import { GameEvent, loadEvent } from '../events/index.js';
import { Communication } from './communication.entity.js';
import { SendCommunicationInput } from './communication.inputs.js';
import { loadEventCommunications } from './communication.loaders.js';
import { sendCommunication } from './send-communication.js';

@Resolver(() => Communication)
export class CommunicationResolver {
  @Mutation(() => Communication)
  sendCommunication(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => SendCommunicationInput) input: SendCommunicationInput,
  ): Promise<Communication> {
    return ctx.transaction((tx) => sendCommunication(tx, input));
  }

  @FieldResolver(() => User)
  sender(@Root() communication: Communication, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, communication.senderId);
  }

  @FieldResolver(() => GameEvent, { nullable: true })
  async event(@Root() { eventId }: Communication, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return eventId === null ? null : loadEvent(ctx, eventId);
  }
}

@Resolver(() => GameEvent)
export class EventCommunicationsResolver {
  @FieldResolver(() => [Communication], { nullable: true })
  communications(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Communication[]> {
    return loadEventCommunications(ctx, event.id);
  }
}
