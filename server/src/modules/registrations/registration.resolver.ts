import type { GraphQLResolveInfo } from 'graphql';
import { GraphQLLocalDate } from 'graphql-scalars';
import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Info,
  Int,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { fetchPage, type Page, PageArgs } from '../../kernel/paging.js';
import { RequestContext } from '../../kernel/request-context.js';
import { isId } from '../../kernel/validation.js';
import { loadUser, User, userProjection } from '../accounts/index.js';
import { GameEvent, loadEvent } from '../events/index.js';
import { acceptSeatOffer } from './accept-seat-offer.js';
import { cancelRegistration } from './cancel-registration.js';
import { loadQueuedRelatives } from './families/relatives.js';
import { ownRegistrations, RegistrationPage } from './list-registrations.js';
import { registerInRush } from './register-in-rush.js';
import type { RegistrationRequest } from './register.js';
import { RegistrationAbilities, registrationAbilitiesOf } from './registration-abilities.js';
import { Registration } from './registration.entity.js';
import { loadRegistration, loadWaitingRank } from './registration.loaders.js';
import { limitingGuesses } from './tiers/limit-guesses.js';
import { loadTiers } from './tiers/read-tiers.js';

@ArgsType()
class RegistrationArgs implements RegistrationRequest {
  @Field(() => ID, { nullable: true }) tierId?: string | null;
  @Field(() => String, { nullable: true }) accessCode?: string | null;
  @Field(() => ID, { nullable: true }) childId?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) birthDate?: string | null;
}

@Resolver(() => Registration)
export class RegistrationResolver {
  @Query(() => Registration, { name: 'registration', nullable: true })
  async findOne(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Registration | null> {
    return isId(id) ? loadRegistration(ctx, id) : null;
  }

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
    @Args(() => RegistrationArgs) request: RegistrationArgs,
  ): Promise<Registration> {
    const attempt = (): Promise<Registration> => registerInRush(ctx, eventId, request);
    return request.accessCode ? limitingGuesses(ctx, attempt) : attempt();
  }

  @Mutation(() => Registration)
  cancelRegistration(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('onRequest', () => Boolean, { defaultValue: false }) onRequest: boolean,
  ): Promise<Registration> {
    return ctx.transaction((tx) => cancelRegistration(tx, id, onRequest));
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
  user(
    @Root() registration: Registration,
    @Ctx() ctx: RequestContext,
    @Info() info: GraphQLResolveInfo,
  ): Promise<User | null> {
    return loadUser(ctx, registration.userId, userProjection.columnsFor(info));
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
    const [event, tiers, relatives] = await Promise.all([
      loadEvent(ctx, eventId),
      loadTiers(ctx, eventId),
      loadQueuedRelatives(ctx, registration.id),
    ]);
    return registrationAbilitiesOf(ctx, registration, event, tiers, relatives);
  }
}
