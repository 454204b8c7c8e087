import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { isId } from '../../../kernel/validation.js';
import { User } from '../../accounts/index.js';
import { type ContactState, ContactStateEnum, loadContactState } from './contact-states.js';
import { contactsInState, findPeople } from './find-people.js';
import { acceptContact, removeContact, requestContact, setBlocked } from './manage-contacts.js';

const UserPage = pageType('UserPage', User);

@Resolver(() => User)
export class ContactResolver {
  @Query(() => [User])
  people(@Ctx() ctx: RequestContext, @Arg('search', () => String) search: string): Promise<User[]> {
    return findPeople(ctx, { search });
  }

  @Query(() => User, { nullable: true })
  async contact(@Ctx() ctx: RequestContext, @Arg('userId', () => ID) id: string): Promise<User | null> {
    return isId(id) ? contactsInState(ctx, 'CONTACT').andWhere({ id }).getOne() : null;
  }

  @Query(() => UserPage)
  contacts(
    @Ctx() ctx: RequestContext,
    @Arg('state', () => ContactStateEnum) state: ContactState,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<User>> {
    return fetchPage(contactsInState(ctx, state), paging);
  }

  @Mutation(() => User)
  requestContact(@Ctx() ctx: RequestContext, @Arg('userId', () => ID) userId: string): Promise<User> {
    return ctx.transaction((tx) => requestContact(tx, userId));
  }

  @Mutation(() => User)
  acceptContact(@Ctx() ctx: RequestContext, @Arg('userId', () => ID) userId: string): Promise<User> {
    return ctx.transaction((tx) => acceptContact(tx, userId));
  }

  @Mutation(() => User)
  removeContact(@Ctx() ctx: RequestContext, @Arg('userId', () => ID) userId: string): Promise<User> {
    return ctx.transaction((tx) => removeContact(tx, userId));
  }

  @Mutation(() => User)
  blockUser(@Ctx() ctx: RequestContext, @Arg('userId', () => ID) userId: string): Promise<User> {
    return ctx.transaction((tx) => setBlocked(tx, userId, true));
  }

  @Mutation(() => User)
  unblockUser(@Ctx() ctx: RequestContext, @Arg('userId', () => ID) userId: string): Promise<User> {
    return ctx.transaction((tx) => setBlocked(tx, userId, false));
  }

  @FieldResolver(() => ContactStateEnum)
  contactState(@Root() user: User, @Ctx() ctx: RequestContext): Promise<ContactState> {
    return loadContactState(ctx, user.id);
  }
}
