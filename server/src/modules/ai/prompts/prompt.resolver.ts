import { Arg, Ctx, Field, ID, InputType, Int, Mutation, Query, Resolver } from 'type-graphql';
import { alphabetically } from '../../../kernel/french.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { previewPrompt, PromptPreview } from './preview-prompt.js';
import { PromptTemplate, templateOf } from './prompt-template.js';
import { readPrompts, requirePromptKey } from './read-prompts.js';
import { restorePrompt, updatePrompt } from './update-prompt.js';

@InputType()
class UpdatePromptTemplateInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) text?: string | null;
  @Field(() => Int, { nullable: true }) estimatedTokens?: number | null;
  @Field(() => Boolean, { nullable: true }) isActive?: boolean | null;
}

@Resolver()
export class PromptResolver {
  @Query(() => [PromptTemplate])
  async promptTemplates(@Ctx() ctx: RequestContext): Promise<PromptTemplate[]> {
    return Object.values(await readPrompts(ctx))
      .map(templateOf)
      .sort((a, b) => alphabetically(a.section, b.section) || alphabetically(a.title, b.title));
  }

  @Query(() => PromptPreview)
  promptPreview(@Arg('id', () => ID) id: string, @Arg('text', () => String) text: string): PromptPreview {
    return previewPrompt(requirePromptKey(id), text);
  }

  @Mutation(() => PromptTemplate)
  async updatePromptTemplate(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdatePromptTemplateInput) input: UpdatePromptTemplateInput,
  ): Promise<PromptTemplate> {
    return templateOf(await ctx.transaction((tx) => updatePrompt(tx, requirePromptKey(id), input)));
  }

  @Mutation(() => PromptTemplate)
  async restorePromptTemplate(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
  ): Promise<PromptTemplate> {
    return templateOf(await ctx.transaction((tx) => restorePrompt(tx, requirePromptKey(id))));
  }
}
