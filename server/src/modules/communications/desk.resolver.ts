import { Arg, Ctx, Field, ID, ObjectType, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { findDesk, timeZoneOf } from './desk.js';
import { mayManage, maySend } from './rights.js';

@ObjectType()
class CommunicationDesk {
  @Field(() => ID) id!: string;
  @Field(() => String) timeZone!: string;
  @Field(() => Boolean) canSend!: boolean;
  @Field(() => Boolean) canManage!: boolean;
}

@Resolver()
export class DeskResolver {
  @Query(() => CommunicationDesk)
  async communicationDesk(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID, { nullable: true }) eventId?: string | null,
  ): Promise<CommunicationDesk> {
    const desk = await findDesk(ctx, eventId);
    const id = desk?.id ?? null;
    return {
      id: id ?? 'platform',
      timeZone: timeZoneOf(desk),
      canSend: maySend(ctx.viewer, id),
      canManage: mayManage(ctx.viewer, id),
    };
  }
}
