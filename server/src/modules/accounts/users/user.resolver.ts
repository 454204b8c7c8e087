import { Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { displayNameOf, initialsOf } from './names.js';
import { User } from './user.entity.js';
import { loadUser } from './user.loaders.js';

@Resolver(() => User)
export class UserResolver {
  @Query(() => User, { nullable: true })
  async me(@Ctx() ctx: RequestContext): Promise<User | null> {
    return ctx.viewer && loadUser(ctx, ctx.viewer.id);
  }

  @FieldResolver(() => String)
  displayName(@Root() user: User): string {
    return displayNameOf(user);
  }

  @FieldResolver(() => String)
  initials(@Root() user: User): string {
    return initialsOf(user);
  }

  @FieldResolver(() => String, { nullable: true })
  email(@Root() user: User): string | null {
    return user.email ?? user.contactEmail;
  }
}
