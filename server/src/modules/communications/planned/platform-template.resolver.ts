import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { findDesk } from '../desk.js';
import {
  createPlatformTemplate,
  deletePlatformTemplate,
  listPlatformTemplates,
  PlatformTemplate,
  PlatformTemplateInput,
  updatePlatformTemplate,
} from './platform-templates.js';

@Resolver()
export class PlatformTemplateResolver {
  @Query(() => [PlatformTemplate])
  async platformTemplates(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID, { nullable: true }) eventId?: string | null,
  ): Promise<PlatformTemplate[]> {
    await findDesk(ctx, eventId);
    return listPlatformTemplates(ctx);
  }

  @Mutation(() => PlatformTemplate)
  createPlatformTemplate(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => PlatformTemplateInput) input: PlatformTemplateInput,
  ): Promise<PlatformTemplate> {
    return ctx.transaction((tx) => createPlatformTemplate(tx, input));
  }

  @Mutation(() => PlatformTemplate)
  updatePlatformTemplate(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PlatformTemplateInput) input: PlatformTemplateInput,
  ): Promise<PlatformTemplate> {
    return ctx.transaction((tx) => updatePlatformTemplate(tx, id, input));
  }

  @Mutation(() => ID)
  deletePlatformTemplate(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<string> {
    return ctx.transaction((tx) => deletePlatformTemplate(tx, id));
  }
}
