import { differenceInSeconds } from 'date-fns/differenceInSeconds';
import { Arg, Args, Ctx, Field, Float, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { DatabaseState, readDatabaseState } from './database-state.js';
import { discardJob, FailedJob, listFailedJobs, QueueState, readQueues, retryJob } from './jobs.js';
import { MailState, readMailState, sendTestMail } from './mail-state.js';

const FailedJobPage = pageType('FailedJobPage', FailedJob);

@ObjectType()
class Monitoring {
  @Field(() => Int) uptimeSeconds!: number;
  @Field(() => Int) measuredRequests!: number;
  @Field(() => Int) failedRequests!: number;
  @Field(() => Float, { nullable: true }) medianMs!: number | null;
  @Field(() => Float, { nullable: true }) p95Ms!: number | null;
  @Field(() => Float) databaseMs!: number;
  @Field(() => [QueueState]) queues!: QueueState[];
  @Field(() => MailState) mail!: MailState;
}

@Resolver()
export class SystemResolver {
  @Query(() => DatabaseState)
  databaseState(@Ctx() ctx: RequestContext): Promise<DatabaseState> {
    return readDatabaseState(ctx);
  }

  @Query(() => Monitoring)
  async monitoring(@Ctx() ctx: RequestContext): Promise<Monitoring> {
    const { requests } = ctx.services;
    const askedAt = performance.now();
    await ctx.db.query('SELECT 1');
    return {
      databaseMs: performance.now() - askedAt,
      uptimeSeconds: differenceInSeconds(ctx.now, requests.startedAt),
      ...requests.read(),
      queues: await readQueues(ctx),
      mail: await readMailState(ctx),
    };
  }

  @Query(() => FailedJobPage)
  failedJobs(@Ctx() ctx: RequestContext, @Args(() => PageArgs) paging: PageArgs): Promise<Page<FailedJob>> {
    return listFailedJobs(ctx, paging);
  }

  @Mutation(() => ID)
  async retryJob(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<string> {
    await ctx.transaction((tx) => retryJob(tx, id));
    return id;
  }

  @Mutation(() => ID)
  async discardJob(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<string> {
    await ctx.transaction((tx) => discardJob(tx, id));
    return id;
  }

  @Mutation(() => MailState)
  async sendTestMail(@Ctx() ctx: RequestContext): Promise<MailState> {
    await ctx.transaction(sendTestMail);
    return readMailState(ctx);
  }
}
