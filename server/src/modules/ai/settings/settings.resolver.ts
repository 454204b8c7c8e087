import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  Float,
  InputType,
  Int,
  Mutation,
  Query,
  Resolver,
} from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { AiEngine, type AiProvider, AiProviderEnum, engineOf } from '../engine.js';
import { AiSettings, readAiSettings } from './read-settings.js';
import { updateAiSettings } from './update-settings.js';

@InputType()
class UpdateAiSettingsInput {
  @Field(() => AiProviderEnum, { nullable: true }) provider?: AiProvider | null;
  @Field(() => String, { nullable: true }) model?: string | null;
  @Field(() => String, { nullable: true }) baseUrl?: string | null;
  @Field(() => String, { nullable: true }) apiKey?: string | null;
  @Field(() => Float, { nullable: true }) temperature?: number | null;
  @Field(() => Int, { nullable: true }) maxTokens?: number | null;
  @Field(() => Int, { nullable: true }) contextTokens?: number | null;
  @Field(() => Int, { nullable: true }) timeoutSeconds?: number | null;
  @Field(() => Int, { nullable: true }) dailyCredits?: number | null;
  @Field(() => Int, { nullable: true }) requestsPerMinute?: number | null;
}

@Resolver(() => AiSettings)
export class AiSettingsResolver {
  @Query(() => AiEngine)
  async aiEngine(@Ctx() ctx: RequestContext): Promise<AiEngine> {
    return engineOf(await readAiSettings(ctx));
  }

  @Query(() => AiSettings)
  aiSettings(@Ctx() ctx: RequestContext): Promise<AiSettings> {
    return readAiSettings(ctx);
  }

  @Mutation(() => AiSettings)
  updateAiSettings(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => UpdateAiSettingsInput) input: UpdateAiSettingsInput,
  ): Promise<AiSettings> {
    return ctx.transaction((tx) => updateAiSettings(tx, input));
  }

  @FieldResolver(() => Boolean)
  viewerCanEdit(@Ctx() ctx: RequestContext): boolean {
    return ctx.requireViewer().roles.has('SUPERADMIN');
  }
}
