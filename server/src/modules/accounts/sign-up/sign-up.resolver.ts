import { Arg, Ctx, Field, InputType, Mutation, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { unhurried } from '../credentials/unhurried.js';
import { presentSession, SessionPayload } from '../sessions/present-session.js';
import { resendVerification } from './resend-verification.js';
import { signUp } from './sign-up.js';
import { verifyEmail } from './verify-email.js';

@InputType()
export class SignUpInput {
  @Field(() => String) firstName!: string;
  @Field(() => String) lastName!: string;
  @Field(() => String) email!: string;
  @Field(() => String) password!: string;
  @Field(() => String, { nullable: true }) returnTo?: string | null;
}

@Resolver()
export class SignUpResolver {
  @Mutation(() => Boolean)
  async signUp(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => SignUpInput) input: SignUpInput,
  ): Promise<boolean> {
    await signUp(ctx, input);
    return true;
  }

  @Mutation(() => Boolean)
  resendVerification(
    @Ctx() ctx: RequestContext,
    @Arg('email', () => String) email: string,
    @Arg('returnTo', () => String, { nullable: true }) returnTo?: string | null,
  ): Promise<boolean> {
    return unhurried(ctx.transaction((tx) => resendVerification(tx, { email, returnTo })));
  }

  @Mutation(() => SessionPayload)
  async verifyEmail(
    @Ctx() ctx: RequestContext,
    @Arg('token', () => String) token: string,
  ): Promise<SessionPayload> {
    return presentSession(ctx, await ctx.transaction((tx) => verifyEmail(tx, token, ctx.caller.userAgent)));
  }
}
