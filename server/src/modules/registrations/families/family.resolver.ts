import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { loadAll } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { Registration } from '../registration.entity.js';
import { loadQueuedRelatives } from './relatives.js';
import { waitTogether } from './wait-together.js';

@Resolver(() => Registration)
export class FamilyResolver {
  @Mutation(() => Registration)
  waitTogether(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('isOn', () => Boolean) isOn: boolean,
  ): Promise<Registration> {
    return ctx.transaction((tx) => waitTogether(tx, id, isOn));
  }

  @FieldResolver(() => [User])
  async waitingRelatives(@Root() { id }: Registration, @Ctx() ctx: RequestContext): Promise<User[]> {
    const waiting = (await loadQueuedRelatives(ctx, id)).filter(({ isWaiting }) => isWaiting);
    return loadAll(waiting, ({ userId }) => loadUser(ctx, userId));
  }

  @FieldResolver(() => Boolean)
  async waitsTogether(@Root() { id, partyId }: Registration, @Ctx() ctx: RequestContext): Promise<boolean> {
    return (await loadQueuedRelatives(ctx, id)).some(({ isWaiting }) => isWaiting) && partyId !== null;
  }
}
