import { Arg, Ctx, Field, ID, InputType, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { FaqEntry } from './faq-entry.entity.js';
import { deleteFaqEntry, readFaq, restoreBuiltInFaq, saveFaqEntry } from './faq.js';

@InputType()
class FaqEntryInput {
  @Field(() => String) question!: string;
  @Field(() => String) answer!: string;
  @Field(() => String) category!: string;
  @Field(() => [String], { nullable: true }) tags?: string[] | null;
}

@Resolver()
export class FaqResolver {
  @Query(() => [FaqEntry])
  faq(@Ctx() ctx: RequestContext): Promise<FaqEntry[]> {
    return readFaq(ctx);
  }

  @Mutation(() => [FaqEntry])
  saveFaqEntry(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => FaqEntryInput) input: FaqEntryInput,
    @Arg('id', () => ID, { nullable: true }) id?: string | null,
  ): Promise<FaqEntry[]> {
    return ctx.transaction((tx) => saveFaqEntry(tx, id, input));
  }

  @Mutation(() => [FaqEntry])
  deleteFaqEntry(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<FaqEntry[]> {
    return ctx.transaction((tx) => deleteFaqEntry(tx, id));
  }

  @Mutation(() => [FaqEntry])
  restoreBuiltInFaq(@Ctx() ctx: RequestContext): Promise<FaqEntry[]> {
    return ctx.transaction(restoreBuiltInFaq);
  }
}
