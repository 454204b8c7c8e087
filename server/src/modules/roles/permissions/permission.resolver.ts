import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { alphabetically } from '../../../kernel/french.js';
import { listLoader } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import type { Role } from '../../../kernel/viewer.js';
import { RoleEnum } from '../role-grant.entity.js';
import { Permission } from './permission.entity.js';
import { controlsWhole, holderRefusal, rolesConcernedBy } from './permission.policy.js';
import {
  createPermission,
  deletePermission,
  findHolders,
  setPermissionActive,
  setRolePermission,
} from './permissions.js';

@InputType()
class PermissionInput {
  @Field(() => String) name!: string;
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => String, { nullable: true }) resource?: string | null;
  @Field(() => String) action!: string;
  @Field(() => String, { nullable: true }) category?: string | null;
}

@ObjectType()
class PermissionHolder {
  @Field(() => RoleEnum) role!: Role;
  @Field(() => Boolean) isHeld!: boolean;
  @Field(() => Boolean) viewerCanChange!: boolean;
}

const loadHolders = listLoader(findHolders, (holder) => holder.permission);

async function rolesHolding(ctx: RequestContext, { key }: Permission): Promise<Role[]> {
  return (await loadHolders(ctx, key)).map(({ role }) => role);
}

@Resolver(() => Permission)
export class PermissionResolver {
  @Query(() => [Permission])
  async permissions(@Ctx() ctx: RequestContext): Promise<Permission[]> {
    return (await ctx.db.find(Permission)).sort(
      (a, b) => alphabetically(a.category, b.category) || alphabetically(a.name, b.name),
    );
  }

  @Mutation(() => Permission)
  createPermission(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => PermissionInput) input: PermissionInput,
  ): Promise<Permission> {
    return ctx.transaction((tx) => createPermission(tx, input));
  }

  @Mutation(() => Permission)
  setRolePermission(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('role', () => RoleEnum) role: Role,
    @Arg('isHeld', () => Boolean) isHeld: boolean,
    @Arg('reason', () => String, { nullable: true }) reason?: string | null,
  ): Promise<Permission> {
    return ctx.transaction((tx) => setRolePermission(tx, { id, role, isHeld, reason }));
  }

  @Mutation(() => Permission)
  setPermissionActive(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('isActive', () => Boolean) isActive: boolean,
    @Arg('reason', () => String, { nullable: true }) reason?: string | null,
  ): Promise<Permission> {
    return ctx.transaction((tx) => setPermissionActive(tx, id, isActive, reason));
  }

  @Mutation(() => ID)
  async deletePermission(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<string> {
    await ctx.transaction((tx) => deletePermission(tx, id));
    return id;
  }

  @FieldResolver(() => ID)
  id(@Root() { key }: Permission): string {
    return key;
  }

  @FieldResolver(() => String, { nullable: true })
  resource(@Root() { key }: Permission): string | null {
    return key.split('.').at(-2) ?? null;
  }

  @FieldResolver(() => String)
  action(@Root() { key }: Permission): string {
    return key.slice(key.indexOf('.') + 1);
  }

  @FieldResolver(() => [PermissionHolder])
  async holders(@Root() permission: Permission, @Ctx() ctx: RequestContext): Promise<PermissionHolder[]> {
    const holding = await rolesHolding(ctx, permission);
    return rolesConcernedBy(permission).map((role) => {
      const isHeld = role === 'SUPERADMIN' || holding.includes(role);
      return {
        role,
        isHeld,
        viewerCanChange: !holderRefusal(ctx.requireViewer(), permission, role, !isHeld),
      };
    });
  }

  @FieldResolver(() => Boolean)
  async viewerCanSwitch(@Root() permission: Permission, @Ctx() ctx: RequestContext): Promise<boolean> {
    return controlsWhole(ctx.requireViewer(), permission, await rolesHolding(ctx, permission));
  }

  @FieldResolver(() => Boolean)
  async viewerCanDelete(@Root() permission: Permission, @Ctx() ctx: RequestContext): Promise<boolean> {
    return !permission.isBuiltIn && this.viewerCanSwitch(permission, ctx);
  }
}
