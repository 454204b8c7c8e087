import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { ADULT_AGE } from '../../people/index.js';
import { Registration } from '../../registrations/index.js';
import { loadAge } from '../desk/missing.js';
import { type Consent, GuardianConsent, GuardianInput, loadConsent } from './guardian-consent.entity.js';
import {
  giveGuardianConsent,
  GuardianRequest,
  readGuardianRequest,
  recordGuardianConsent,
  requestGuardianConsent,
} from './guardian-consent.js';

@Resolver(() => Registration)
export class GuardianResolver {
  @Query(() => GuardianRequest, { nullable: true })
  guardianRequest(
    @Ctx() ctx: RequestContext,
    @Arg('token', () => String) token: string,
  ): Promise<GuardianRequest | null> {
    return readGuardianRequest(ctx, token);
  }

  @Mutation(() => Registration)
  requestGuardianConsent(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('email', () => String) email: string,
  ): Promise<Registration> {
    return ctx.transaction((tx) => requestGuardianConsent(tx, id, email));
  }

  @Mutation(() => Boolean)
  async giveGuardianConsent(
    @Ctx() ctx: RequestContext,
    @Arg('token', () => String) token: string,
    @Arg('input', () => GuardianInput) input: GuardianInput,
  ): Promise<boolean> {
    await ctx.transaction((tx) => giveGuardianConsent(tx, token, input));
    return true;
  }

  @Mutation(() => Registration)
  recordGuardianConsent(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('input', () => GuardianInput) input: GuardianInput,
  ): Promise<Registration> {
    return ctx.transaction((tx) => recordGuardianConsent(tx, id, input));
  }

  @FieldResolver(() => Boolean)
  async isMinor(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<boolean> {
    return ((await loadAge(ctx, registration)) ?? ADULT_AGE) < ADULT_AGE;
  }

  @FieldResolver(() => GuardianConsent, { nullable: true })
  guardianConsent(@Root() { id }: Registration, @Ctx() ctx: RequestContext): Promise<Consent | null> {
    return loadConsent(ctx, id);
  }
}
