import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { isId } from '../../../kernel/validation.js';
import { loadUser, User } from '../../accounts/index.js';
import { Registration } from '../../registrations/index.js';
import { loadGrants, RoleGrant } from '../../roles/index.js';
import { ExportedFile, FormatEnum } from '../../transfer/index.js';
import { exportUsers } from './export-users.js';
import { filteredUsers, readUserStats, UserStats } from './list-users.js';
import {
  kindOf,
  ManagedUser,
  UserFilter,
  type UserKind,
  UserKindEnum,
  type UserOrder,
  UserOrderEnum,
  UserStatusEnum,
} from './managed-user.js';
import { UserAbilities, userAbilitiesOf } from './user-abilities.js';
import { findUserFacts, type UserFacts } from './user-facts.js';

const ManagedUserPage = pageType('ManagedUserPage', ManagedUser);
const NULLABLE = { nullable: true };

const loadFacts = rowLoader(findUserFacts, (facts) => facts.id);

async function factsOf(ctx: RequestContext, { id }: User): Promise<UserFacts> {
  const facts = await loadFacts(ctx, id);
  if (!facts) throw new Error(`User ${id} has no row.`);
  return facts;
}

const loadRegistrations = listLoader(
  (ctx, userIds) =>
    ctx.db
      .createQueryBuilder(Registration, 'registration')
      .where('registration.userId = ANY(:userIds)', { userIds })
      .andWhere('registration.eventId NOT IN (SELECT id FROM events WHERE deleted_at IS NOT NULL)')
      .orderBy('registration.createdAt', 'DESC')
      .addOrderBy('registration.id')
      .getMany(),
  (registration) => registration.userId,
);

@Resolver(() => ManagedUser)
export class ManagedUserResolver {
  @Query(() => ManagedUserPage)
  managedUsers(
    @Ctx() ctx: RequestContext,
    @Arg('filter', () => UserFilter, NULLABLE) filter: UserFilter | null | undefined,
    @Arg('order', () => UserOrderEnum, { defaultValue: 'NEWEST' }) order: UserOrder,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<ManagedUser>> {
    return fetchPage(filteredUsers(ctx, filter ?? {}, order), paging);
  }

  @Query(() => ManagedUser, NULLABLE)
  async managedUser(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
  ): Promise<ManagedUser | null> {
    const user = isId(id) ? await loadUser(ctx, id) : null;
    return user?.status === 'ERASED' ? null : user;
  }

  @Query(() => UserStats)
  userStats(@Ctx() ctx: RequestContext): Promise<UserStats> {
    return readUserStats(ctx);
  }

  @Query(() => ExportedFile)
  usersFile(
    @Ctx() ctx: RequestContext,
    @Arg('filter', () => UserFilter, NULLABLE) filter: UserFilter | null | undefined,
    @Arg('order', () => UserOrderEnum, { defaultValue: 'NEWEST' }) order: UserOrder,
    @Arg('format', () => FormatEnum, { defaultValue: 'XLSX' }) format: keyof typeof FormatEnum,
  ): Promise<ExportedFile> {
    return exportUsers(ctx, filter ?? {}, order, format);
  }

  @FieldResolver(() => User)
  user(@Root() user: User): User {
    return user;
  }

  @FieldResolver(() => UserStatusEnum, NULLABLE)
  status(@Root() user: User): User['status'] | null {
    return kindOf(user) === 'CLAIMED' ? user.status : null;
  }

  @FieldResolver(() => UserKindEnum)
  kind(@Root() user: User): UserKind {
    return kindOf(user);
  }

  @FieldResolver(() => Date, NULLABLE)
  async lastActiveAt(@Root() user: User, @Ctx() ctx: RequestContext): Promise<Date | null> {
    return (await factsOf(ctx, user)).lastActiveAt;
  }

  @FieldResolver(() => String, NULLABLE)
  async suspensionReason(@Root() user: User, @Ctx() ctx: RequestContext): Promise<string | null> {
    return (await factsOf(ctx, user)).suspensionReason;
  }

  @FieldResolver(() => Boolean)
  async hasSecondFactor(@Root() user: User, @Ctx() ctx: RequestContext): Promise<boolean> {
    return (await factsOf(ctx, user)).hasSecondFactor;
  }

  @FieldResolver(() => Int)
  async sessionCount(@Root() user: User, @Ctx() ctx: RequestContext): Promise<number> {
    return (await factsOf(ctx, user)).sessionCount;
  }

  @FieldResolver(() => [RoleGrant])
  grants(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<RoleGrant[]> {
    return loadGrants(ctx, id);
  }

  @FieldResolver(() => User, NULLABLE)
  async guardian(@Root() { guardianId }: User, @Ctx() ctx: RequestContext): Promise<User | null> {
    return guardianId ? loadUser(ctx, guardianId) : null;
  }

  @FieldResolver(() => [Registration])
  registrations(@Root() { id }: User, @Ctx() ctx: RequestContext): Promise<Registration[]> {
    return loadRegistrations(ctx, id);
  }

  @FieldResolver(() => UserAbilities)
  async viewerCan(@Root() user: User, @Ctx() ctx: RequestContext): Promise<UserAbilities> {
    const [grants, facts] = await Promise.all([loadGrants(ctx, user.id), factsOf(ctx, user)]);
    return userAbilitiesOf(ctx.requireViewer(), user, grants, facts);
  }
}
