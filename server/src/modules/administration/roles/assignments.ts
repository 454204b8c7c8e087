import { Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { hasPermission } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { forbidden } from '../../../kernel/errors.js';
import { applyFilters, idFilter } from '../../../kernel/filters.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { type Page, type PageArgs, windowOf } from '../../../kernel/paging.js';
import { monthStart } from '../../../kernel/paris-day.js';
import { parseInput } from '../../../kernel/validation.js';
import { IS_ACCOUNT_SQL, matchUsers } from '../users/list-users.js';

const ContextEnum = graphqlEnum('RoleContext', ['GLOBAL', 'TEMPORARY', 'EVENT']);
const AssignedRoleEnum = graphqlEnum('AssignedRole', [
  'ORGANIZER',
  'ADMIN',
  'SUPERADMIN',
  'OWNER',
  'GAME_MASTER',
]);

@ObjectType()
export class RoleAssignment {
  @Field(() => ID) id!: string;
  @Field(() => ContextEnum) context!: keyof typeof ContextEnum;
  @Field(() => AssignedRoleEnum) role!: keyof typeof AssignedRoleEnum;
  @Field(() => Date) grantedAt!: Date;
  @Field(() => Date, { nullable: true }) endsAt!: Date | null;
  userId!: string;
  eventId!: string | null;
}

@InputType()
export class RoleAssignmentFilter {
  @Field(() => ContextEnum, { nullable: true }) context?: keyof typeof ContextEnum | null;
  @Field(() => ID, { nullable: true }) userId?: string | null;
  @Field(() => String, { nullable: true }) search?: string | null;
}

const ASSIGNMENTS_SQL = `(
  SELECT id, user_id AS "userId", CAST(NULL AS uuid) AS "eventId", role, granted_at AS "grantedAt", ends_at AS "endsAt",
         CASE WHEN ends_at IS NULL THEN 'GLOBAL' ELSE 'TEMPORARY' END AS context
  FROM role_grants WHERE ends_at IS NULL OR ends_at > :now
  UNION ALL
  SELECT id, owner_id, id, 'OWNER', created_at, NULL, 'EVENT' FROM events WHERE deleted_at IS NULL
  UNION ALL
  SELECT team_members.id, user_id, event_id, role, joined_at, NULL, 'EVENT'
  FROM team_members JOIN events ON events.id = event_id WHERE deleted_at IS NULL)`;

const CONDITIONS = { context: 'context = :context', userId: '"userId" = :userId' };

function assignments(ctx: Context, filter: RoleAssignmentFilter): SelectQueryBuilder<ObjectLiteral> {
  // A search also matches addresses.
  if (filter.search && !hasPermission(ctx.requireViewer(), 'users.read')) throw forbidden();
  const query = ctx.db
    .createQueryBuilder()
    .from(ASSIGNMENTS_SQL, 'assignment')
    .where(`NOT EXISTS (SELECT FROM users WHERE users.id = "userId" AND status = 'ERASED')`, {
      now: ctx.now,
    });
  matchUsers(query, '"userId"', filter.search);
  return applyFilters(query, CONDITIONS, {
    ...filter,
    ...parseInput(z.object({ userId: idFilter }), filter),
  });
}

async function countAssignments(ctx: Context, filter: RoleAssignmentFilter): Promise<number> {
  const [row] = await assignments(ctx, filter)
    .select('CAST(count(*) AS int)', 'total')
    .getRawMany<{ total: number }>();
  return row?.total ?? 0;
}

export async function listAssignments(
  ctx: Context,
  filter: RoleAssignmentFilter,
  paging: PageArgs,
): Promise<Page<RoleAssignment>> {
  const { offset, limit } = windowOf(paging);
  const query = assignments(ctx, filter).select('*').orderBy('"grantedAt"', 'DESC').addOrderBy('id');
  return {
    total: await countAssignments(ctx, filter),
    items: await query.offset(offset).limit(limit).getRawMany<RoleAssignment>(),
  };
}

@ObjectType()
export class RoleOverview {
  @Field(() => Int) activeUsers!: number;
  @Field(() => Int) newUsersThisMonth!: number;
  @Field(() => Float, { nullable: true }) growthPercent!: number | null;
  @Field(() => Int) activePermissions!: number;
  @Field(() => Int) pendingRequests!: number;
  @Field(() => Int) contextualRoles!: number;
}

export async function readRoleOverview(ctx: Context): Promise<RoleOverview> {
  const [counts] = await ctx.db.query<[Omit<RoleOverview, 'growthPercent' | 'contextualRoles'>]>(
    `SELECT count(*)::int AS "activeUsers", count(*) FILTER (WHERE created_at >= $1)::int AS "newUsersThisMonth",
            (SELECT count(*) FROM permissions WHERE is_active)::int AS "activePermissions",
            (SELECT count(*) FROM role_requests WHERE status = 'PENDING')::int AS "pendingRequests"
     FROM users WHERE ${IS_ACCOUNT_SQL} AND status = 'ACTIVE'`,
    [monthStart(ctx.now)],
  );
  const earlier = counts.activeUsers - counts.newUsersThisMonth;
  return {
    ...counts,
    growthPercent: earlier > 0 ? (100 * counts.newUsersThisMonth) / earlier : null,
    contextualRoles: await countAssignments(ctx, {}),
  };
}
