import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { deleteOwnRow } from '../../../kernel/rows.js';
import { Account, ownAccount } from '../account/account.js';
import { ApiToken } from './api-token.entity.js';
import { createApiToken, liveApiTokens } from './api-tokens.js';

@InputType()
class CreateApiTokenInput {
  @Field(() => String) name!: string;
  @Field(() => Int, { nullable: true }) lifetimeDays?: number | null;
  @Field(() => Boolean, { nullable: true }) canWrite?: boolean | null;
}

@ObjectType()
class NewApiToken {
  @Field(() => String) secret!: string;
  @Field(() => Account) account!: Account;
}

@Resolver(() => Account)
export class ApiTokenResolver {
  @Mutation(() => NewApiToken)
  async createApiToken(
    @Ctx() ctx: RequestContext,
    @Arg('password', () => String) password: string,
    @Arg('input', () => CreateApiTokenInput) input: CreateApiTokenInput,
  ): Promise<NewApiToken> {
    return { secret: await createApiToken(ctx, password, input), account: await ownAccount(ctx) };
  }

  @Mutation(() => Account)
  async revokeApiToken(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Account> {
    await deleteOwnRow(ctx, ApiToken, id);
    return ownAccount(ctx);
  }

  @FieldResolver(() => [ApiToken])
  apiTokens(@Root() account: Account, @Ctx() ctx: RequestContext): Promise<ApiToken[]> {
    return liveApiTokens(ctx, account.id);
  }
}
