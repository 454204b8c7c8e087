import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { AdminNote } from './admin-note.entity.js';
import { AdminNoteFilter, AdminNoteInput } from './admin-note.inputs.js';
import { deleteAdminNote, filteredNotes, mayDelete, saveAdminNote } from './admin-notes.js';

const AdminNotePage = pageType('AdminNotePage', AdminNote);

@Resolver(() => AdminNote)
export class AdminNoteResolver {
  @Query(() => AdminNotePage)
  adminNotes(
    @Ctx() ctx: RequestContext,
    @Arg('filter', () => AdminNoteFilter, { nullable: true }) filter: AdminNoteFilter | null | undefined,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<AdminNote>> {
    return fetchPage(filteredNotes(ctx, filter ?? {}), paging);
  }

  @Mutation(() => AdminNote)
  createAdminNote(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => AdminNoteInput) input: AdminNoteInput,
  ): Promise<AdminNote> {
    return ctx.transaction((tx) => saveAdminNote(tx, null, input));
  }

  @Mutation(() => AdminNote)
  updateAdminNote(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => AdminNoteInput) input: AdminNoteInput,
  ): Promise<AdminNote> {
    return ctx.transaction((tx) => saveAdminNote(tx, id, input));
  }

  @Mutation(() => ID)
  async deleteAdminNote(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<string> {
    await ctx.transaction((tx) => deleteAdminNote(tx, id));
    return id;
  }

  @FieldResolver(() => User, { nullable: true })
  async targetUser(@Root() { targetUserId }: AdminNote, @Ctx() ctx: RequestContext): Promise<User | null> {
    return targetUserId ? loadUser(ctx, targetUserId) : null;
  }

  @FieldResolver(() => User)
  author(@Root() { authorId }: AdminNote, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, authorId);
  }

  @FieldResolver(() => Boolean)
  viewerCanEdit(@Root() { authorId }: AdminNote, @Ctx() ctx: RequestContext): boolean {
    return authorId === ctx.viewer?.id;
  }

  @FieldResolver(() => Boolean)
  viewerCanDelete(@Root() note: AdminNote, @Ctx() ctx: RequestContext): boolean {
    return mayDelete(ctx.requireViewer(), note);
  }
}
