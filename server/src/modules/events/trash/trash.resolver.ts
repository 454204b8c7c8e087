import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../event.entity.js';
import { DeletedEvent, deleteEvent, listDeletedEvents, restoreEvent } from './delete-event.js';

@Resolver()
export class TrashResolver {
  @Query(() => [DeletedEvent])
  deletedEvents(@Ctx() ctx: RequestContext): Promise<DeletedEvent[]> {
    return listDeletedEvents(ctx);
  }

  @Mutation(() => DeletedEvent)
  deleteEvent(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<DeletedEvent> {
    return ctx.transaction((tx) => deleteEvent(tx, id));
  }

  @Mutation(() => GameEvent)
  restoreEvent(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => restoreEvent(tx, id));
  }
}
