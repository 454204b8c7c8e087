import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadEvent } from '../../events/index.js';
import { isOwn, Registration, RegistrationAbilities } from '../../registrations/index.js';
import { loadSettings, offeredThemes } from '../setup/settings.js';
import { askForWishes } from './ask-for-wishes.js';
import { areOpen, saveWishes, wishRefusal } from './save-wishes.js';
import { loadTargets, WishTarget } from './targets.js';
import { type HeldWishes, loadWishes, Wishes, WishesInput, wishesOf } from './wishes.entity.js';

async function visibleAmong(ctx: RequestContext, eventId: string, ids: string[]): Promise<WishTarget[]> {
  const [event, found] = await Promise.all([loadEvent(ctx, eventId), loadTargets(ctx, eventId)]);
  return event ? ids.flatMap((id) => found?.targets.get(id) ?? []) : [];
}

@Resolver(() => Wishes)
export class WishesResolver {
  @Mutation(() => Wishes)
  saveWishes(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) registrationId: string,
    @Arg('input', () => WishesInput) input: WishesInput,
  ): Promise<Wishes> {
    return ctx.transaction((tx) => saveWishes(tx, registrationId, input));
  }

  @Mutation(() => Int)
  askForWishes(@Ctx() ctx: RequestContext, @Arg('eventId', () => ID) eventId: string): Promise<number> {
    return ctx.transaction((tx) => askForWishes(tx, eventId));
  }

  @FieldResolver(() => [WishTarget])
  choices(@Root() { eventId, choiceIds }: Wishes, @Ctx() ctx: RequestContext): Promise<WishTarget[]> {
    return visibleAmong(ctx, eventId, choiceIds);
  }

  @FieldResolver(() => [WishTarget])
  refusals(@Root() { eventId, refusalIds }: Wishes, @Ctx() ctx: RequestContext): Promise<WishTarget[]> {
    return visibleAmong(ctx, eventId, refusalIds);
  }

  @FieldResolver(() => [String])
  async offeredThemes(@Root() { eventId }: Wishes, @Ctx() ctx: RequestContext): Promise<string[]> {
    const [event, settings] = await Promise.all([loadEvent(ctx, eventId), loadSettings(ctx, eventId)]);
    return event ? offeredThemes(event, settings) : [];
  }

  @FieldResolver(() => String, { nullable: true })
  async refusal(
    @Root() { eventId, registration }: HeldWishes,
    @Ctx() ctx: RequestContext,
  ): Promise<string | null> {
    const [event, settings] = await Promise.all([loadEvent(ctx, eventId), loadSettings(ctx, eventId)]);
    return event ? wishRefusal(ctx, registration, event, settings) : 'Événement non trouvé';
  }
}

@Resolver(() => Registration)
export class RegistrationWishesResolver {
  @FieldResolver(() => Wishes, { nullable: true })
  async wishes(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<Wishes> {
    return wishesOf(registration, await loadWishes(ctx, registration.id));
  }
}

@Resolver(() => RegistrationAbilities)
export class WishAbilityResolver {
  @FieldResolver(() => Boolean)
  async wish(@Root() { registration }: RegistrationAbilities, @Ctx() ctx: RequestContext): Promise<boolean> {
    const { eventId, status } = registration;
    const [event, settings] = await Promise.all([loadEvent(ctx, eventId), loadSettings(ctx, eventId)]);
    return (
      event !== null && status !== 'CANCELLED' && isOwn(ctx, registration) && areOpen(ctx, event, settings)
    );
  }
}
