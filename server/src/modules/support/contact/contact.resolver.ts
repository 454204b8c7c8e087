import { Arg, Ctx, Field, InputType, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { issueFormToken } from './form-token.js';
import { sendContactMessage } from './send-contact-message.js';

@InputType()
class ContactMessageInput {
  @Field(() => String) formToken!: string;
  @Field(() => String, { nullable: true }) firstName?: string | null;
  @Field(() => String, { nullable: true }) lastName?: string | null;
  @Field(() => String) email!: string;
  @Field(() => String, { nullable: true }) subject?: string | null;
  @Field(() => String) message!: string;
  @Field(() => String, { nullable: true }) website?: string | null;
}

@Resolver()
export class ContactFormResolver {
  @Query(() => String)
  contactFormToken(@Ctx() ctx: RequestContext): string {
    return issueFormToken(ctx);
  }

  @Mutation(() => Boolean)
  async sendContactMessage(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => ContactMessageInput) input: ContactMessageInput,
  ): Promise<boolean> {
    await ctx.transaction((tx) => sendContactMessage(tx, input, ctx.caller.address));
    return true;
  }
}
