import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { Registration } from '../registration.entity.js';
import { Balance, balanceOf, loadLedger } from './balance.js';
import { LedgerLine, LedgerLineInput } from './ledger-line.entity.js';
import { addLedgerLine, isReversible, reverseLedgerLine } from './write-ledger.js';

@Resolver(() => Registration)
export class RegistrationLedgerResolver {
  @Mutation(() => Registration)
  addLedgerLine(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('input', () => LedgerLineInput) input: LedgerLineInput,
  ): Promise<Registration> {
    return ctx.transaction((tx) => addLedgerLine(tx, id, input));
  }

  @Mutation(() => Registration)
  reverseLedgerLine(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Registration> {
    return ctx.transaction((tx) => reverseLedgerLine(tx, id));
  }

  @FieldResolver(() => [LedgerLine], { nullable: true })
  async ledger(@Root() { id, userId }: Registration, @Ctx() ctx: RequestContext): Promise<LedgerLine[]> {
    // The user is for the line's scope.
    return (await loadLedger(ctx, id)).map((line) => ({ ...line, userId }));
  }

  @FieldResolver(() => Balance, { nullable: true })
  async balance(@Root() { id }: Registration, @Ctx() ctx: RequestContext): Promise<Balance> {
    return balanceOf(await loadLedger(ctx, id));
  }
}

@Resolver(() => LedgerLine)
export class LedgerLineResolver {
  @FieldResolver(() => User, { nullable: true })
  async author(@Root() { authorId }: LedgerLine, @Ctx() ctx: RequestContext): Promise<User | null> {
    return authorId === null ? null : loadUser(ctx, authorId);
  }

  @FieldResolver(() => Boolean)
  async isReversible(@Root() line: LedgerLine, @Ctx() ctx: RequestContext): Promise<boolean> {
    return isReversible(line, await loadLedger(ctx, line.registrationId));
  }
}
