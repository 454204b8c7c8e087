import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { forgetState } from '../model/provider-state.js';
import { AiAnalytics, readAnalytics } from './analytics.js';
import { AiHealth, readHealth } from './health.js';
import { testProvider, testTemplates } from './self-tests.js';
import { AiTest, timedTest } from './timed-test.js';

/** These mutations open no transaction, since they may call the provider. */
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
    await forgetState(ctx);
    return readHealth(ctx);
  }

  @Mutation(() => AiTest)
  testAiTemplates(@Ctx() ctx: RequestContext): Promise<AiTest> {
    return timedTest(() => testTemplates(ctx));
  }

  @Mutation(() => AiTest)
  testAiProvider(@Ctx() ctx: RequestContext): Promise<AiTest> {
    return timedTest(() => testProvider(ctx));
  }
}
