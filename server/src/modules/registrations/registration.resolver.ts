import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { fetchPage, type Page, PageArgs } from '../../kernel/paging.js';
import { RequestContext } from '../../kernel/request-context.js';
import { isId } from '../../kernel/validation.js';
import { loadUser, User } from '../accounts/index.js';
import { GameEvent, loadEvent } from '../events/index.js';
import { acceptSeatOffer } from './accept-seat-offer.js';
import { cancelRegistration } from './cancel-registration.js';
import { ownRegistrations, RegistrationPage } from './list-registrations.js';
import { register } from './register.js';
import { RegistrationAbilities, registrationAbilitiesOf } from './registration-abilities.js';
import { Registration } from './registration.entity.js';
import {
  loadEventRegistrations,
  loadOwnRegistration,
  loadRegistration,
  loadWaitingRank,
} from './registration.loaders.js';
import { limitingGuesses } from './tiers/limit-guesses.js';
import { loadTiers } from './tiers/read-tiers.js';

@Resolver(() => Registration)
export class RegistrationResolver {
  @Query(() => RegistrationPage)
  myRegistrations(
    @Ctx() ctx: RequestContext,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<Registration>> {
    return fetchPage(ownRegistrations(ctx).orderBy('registration.createdAt', 'DESC'), paging);
  }

  @Mutation(() => Registration)
  register(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('tierId', () => ID, { nullable: true }) tierId?: string | null,
    @Arg('accessCode', () => String, { nullable: true }) accessCode?: string | null,
  ): Promise<Registration> {
    const attempt = (): Promise<Registration> =>
      ctx.transaction((tx) => register(tx, eventId, { tierId, accessCode }));
    return accessCode ? limitingGuesses(ctx, attempt) : attempt();
  }

  @Mutation(() => Registration)
  cancelRegistration(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Registration> {
    return ctx.transaction((tx) => cancelRegistration(tx, id));
  }

  @Mutation(() => Registration)
  acceptSeatOffer(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
  ): Promise<Registration> {
    return ctx.transaction((tx) => acceptSeatOffer(tx, id));
  }

  @FieldResolver(() => Int, { nullable: true })
  async waitingPosition(
    @Root() registration: Registration,
    @Ctx() ctx: RequestContext,
  ): Promise<number | null> {
    if (registration.status !== 'WAITING_LIST') return null;
    return (await loadWaitingRank(ctx, registration.id))?.rank ?? null;
  }

  @FieldResolver(() => User)
  user(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, registration.userId);
  }

  @FieldResolver(() => GameEvent, { nullable: true })
  event(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return loadEvent(ctx, registration.eventId);
  }

  @FieldResolver(() => RegistrationAbilities)
  async viewerCan(
    @Root() registration: Registration,
    @Ctx() ctx: RequestContext,
  ): Promise<RegistrationAbilities> {
    const { eventId } = registration;
    const [event, tiers] = await Promise.all([loadEvent(ctx, eventId), loadTiers(ctx, eventId)]);
    return registrationAbilitiesOf(ctx, registration, event, tiers);
  }
}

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
  registrations(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Registration[]> {
    return loadEventRegistrations(ctx, event.id);
  }
}
