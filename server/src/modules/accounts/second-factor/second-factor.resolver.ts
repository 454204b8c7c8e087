import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Int,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { Account, ownAccount } from '../account/account.js';
import { findSecondFactor } from './codes.js';
import {
  confirmSecondFactor,
  disableSecondFactor,
  renewRecoveryCodes,
  startSecondFactor,
} from './manage-second-factor.js';

@ObjectType()
class SecondFactorEnrollment {
  @Field(() => String) secret!: string;
  @Field(() => String) uri!: string;
}

@ObjectType()
class RecoveryCodes {
  @Field(() => [String]) codes!: string[];
  @Field(() => Account) account!: Account;
}

@ArgsType()
class BothFactors {
  @Field(() => String) password!: string;
  @Field(() => String) code!: string;
}

@Resolver(() => Account)
export class SecondFactorResolver {
  @Mutation(() => SecondFactorEnrollment)
  startSecondFactor(
    @Ctx() ctx: RequestContext,
    @Arg('password', () => String) password: string,
  ): Promise<SecondFactorEnrollment> {
    return startSecondFactor(ctx, password);
  }

  @Mutation(() => RecoveryCodes)
  async confirmSecondFactor(
    @Ctx() ctx: RequestContext,
    @Arg('code', () => String) code: string,
  ): Promise<RecoveryCodes> {
    const codes = await ctx.transaction((tx) => confirmSecondFactor(tx, code, ctx.requireSessionId()));
    return { codes, account: await ownAccount(ctx) };
  }

  @Mutation(() => RecoveryCodes)
  async renewRecoveryCodes(
    @Ctx() ctx: RequestContext,
    @Args(() => BothFactors) proof: BothFactors,
  ): Promise<RecoveryCodes> {
    return { codes: await renewRecoveryCodes(ctx, proof), account: await ownAccount(ctx) };
  }

  @Mutation(() => Account)
  async disableSecondFactor(
    @Ctx() ctx: RequestContext,
    @Args(() => BothFactors) proof: BothFactors,
  ): Promise<Account> {
    await disableSecondFactor(ctx, proof);
    return ownAccount(ctx);
  }

  @FieldResolver(() => Boolean)
  async hasSecondFactor(@Root() account: Account, @Ctx() ctx: RequestContext): Promise<boolean> {
    return (await findSecondFactor(ctx, account.id)) !== null;
  }

  @FieldResolver(() => Int)
  async recoveryCodesLeft(@Root() account: Account, @Ctx() ctx: RequestContext): Promise<number> {
    return (await findSecondFactor(ctx, account.id))?.recoveryHashes.length ?? 0;
  }
}
