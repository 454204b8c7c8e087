import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { recordAudit } from '../../audit/index.js';
import { forgetState } from '../model/provider-state.js';
import { AiAnalytics, readAnalytics } from './analytics.js';
import { AiHealth, readHealth } from './health.js';
import { testProvider, testTemplates } from './self-tests.js';
import { AiTest, timedTest } from './timed-test.js';

/** The tests open no transaction, since they may call the provider. */
@Resolver()
export class AiConsoleResolver {
  @Query(() => AiHealth)
  aiHealth(@Ctx() ctx: RequestContext): Promise<AiHealth> {
    return readHealth(ctx);
  }

  @Query(() => AiAnalytics)
  aiAnalytics(
    @Ctx() ctx: RequestContext,
    @Arg('days', () => Int, { defaultValue: 30 }) days: number,
  ): Promise<AiAnalytics> {
    return readAnalytics(ctx, days);
  }

  @Mutation(() => AiHealth)
  async clearAiCache(@Ctx() ctx: RequestContext): Promise<AiHealth> {
    await ctx.transaction(async (tx) => {
      await forgetState(tx);
      await recordAudit(tx, 'ai.cache_cleared', {});
    });
    return readHealth(ctx);
  }

  @Mutation(() => AiTest)
  testAiTemplates(@Ctx() ctx: RequestContext): Promise<AiTest> {
    return timedTest(ctx, 'ai.templates_tested', testTemplates);
  }

  @Mutation(() => AiTest)
  testAiProvider(@Ctx() ctx: RequestContext): Promise<AiTest> {
    return timedTest(ctx, 'ai.provider_tested', testProvider);
  }
}
