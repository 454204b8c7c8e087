import { Ctx, Field, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { hasPermission } from '../../kernel/access.js';
import { monthStart } from '../../kernel/paris-day.js';
import { RequestContext } from '../../kernel/request-context.js';
import { RoleRequest } from '../roles/index.js';
import { ContactMessage } from '../support/index.js';
import { countFailedJobs } from './system/jobs.js';

@ObjectType()
class AdminOverview {
  @Field(() => Int) users!: number;
  @Field(() => Int) events!: number;
  @Field(() => Int) messagesThisMonth!: number;
  @Field(() => Int) registrationsThisMonth!: number;
  @Field(() => Int, { nullable: true }) pendingRoleRequests?: number | null;
  @Field(() => Int, { nullable: true }) openContactMessages?: number | null;
  @Field(() => Int, { nullable: true }) failedJobs?: number | null;
}

const COUNTS_SQL = `SELECT
  (SELECT coalesce(sum(accounts), 0) FROM account_tally)::int AS users,
  (SELECT count(*) FROM events WHERE deleted_at IS NULL)::int AS events,
  (SELECT count(*) FROM communications WHERE status = 'SENT' AND sent_at >= $1)::int AS "messagesThisMonth",
  (SELECT count(*) FROM registrations WHERE created_at >= $1)::int AS "registrationsThisMonth"`;

@Resolver()
export class OverviewResolver {
  @Query(() => AdminOverview)
  async adminOverview(@Ctx() ctx: RequestContext): Promise<AdminOverview> {
    const may = (permission: string): boolean => hasPermission(ctx.requireViewer(), permission);
    const [counts] = await ctx.db.query<[AdminOverview]>(COUNTS_SQL, [monthStart(ctx.now)]);
    return {
      ...counts,
      pendingRoleRequests: may('roles.manage')
        ? await ctx.db.countBy(RoleRequest, { status: 'PENDING' })
        : null,
      openContactMessages: may('support.manage')
        ? await ctx.db.countBy(ContactMessage, { status: 'OPEN' })
        : null,
      failedJobs: may('system.monitor') ? await countFailedJobs(ctx) : null,
    };
  }
}
