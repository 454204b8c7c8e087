import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, FieldResolver, ID, Info, Resolver, Root } from 'type-graphql';
import { listLoader } from '../../kernel/loaders.js';
import { RequestContext } from '../../kernel/request-context.js';
import { isId } from '../../kernel/validation.js';
import { EventAbilities, GameEvent, requireEvent } from '../events/index.js';
import { Registration } from './registration.entity.js';
import {
  loadChildRegistrations,
  loadEventRegistrations,
  loadOwnRegistration,
  loadRegistration,
  registrationProjection,
} from './registration.loaders.js';
import { offerDeadline } from './seats.js';

const loadIfJoined = listLoader(
  (ctx, ids) =>
    ctx.db.query<{ id: string }[]>(
      "SELECT DISTINCT event_id AS id FROM registrations WHERE event_id = ANY($1) AND status <> 'CANCELLED'",
      [ids],
    ),
  (row) => row.id,
);

@Resolver(() => GameEvent)
export class EventRegistrationsResolver {
  @FieldResolver(() => Registration, { nullable: true })
  async myRegistration(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Registration | null> {
    return ctx.viewer && loadOwnRegistration(ctx, event.id);
  }

  @FieldResolver(() => Registration, { nullable: true })
  async registration(
    @Root() event: GameEvent,
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
  ): Promise<Registration | null> {
    const registration = isId(id) ? await loadRegistration(ctx, id) : null;
    return registration?.eventId === event.id ? registration : null;
  }

  @FieldResolver(() => [Registration], { nullable: true })
  registrations(
    @Root() event: GameEvent,
    @Ctx() ctx: RequestContext,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Registration[]> {
    return loadEventRegistrations(ctx, event.id, registrationProjection.columnsFor(info));
  }

  @FieldResolver(() => [Registration])
  async childRegistrations(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Registration[]> {
    return ctx.viewer?.wardIds.length ? loadChildRegistrations(ctx, event.id) : [];
  }

  @FieldResolver(() => Date, { nullable: true })
  offerDeadline(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Date {
    return offerDeadline(event, ctx.now);
  }
}

@Resolver(() => EventAbilities)
export class DeletionAbilityResolver {
  @FieldResolver(() => Boolean)
  async delete(@Root() { own, eventId }: EventAbilities, @Ctx() ctx: RequestContext): Promise<boolean> {
    if (!own) return false;
    const [event, joined] = await Promise.all([requireEvent(ctx, eventId), loadIfJoined(ctx, eventId)]);
    return event.status === 'CANCELLED' || joined.length === 0;
  }
}
