import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { ExportedFile, FormatEnum } from '../../transfer/index.js';
import { exportJournal } from './export-journal.js';
import { AuditFilter, describeEntries, filteredEntries, JournalLine } from './read-journal.js';

const AuditEntryPage = pageType('AuditEntryPage', JournalLine);

@Resolver(() => JournalLine)
export class JournalResolver {
  @Query(() => AuditEntryPage)
  async auditEntries(
    @Ctx() ctx: RequestContext,
    @Arg('filter', () => AuditFilter, { nullable: true }) filter: AuditFilter | null | undefined,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<JournalLine>> {
    const { items, total } = await fetchPage(filteredEntries(ctx, filter ?? {}), paging);
    return { total, items: await describeEntries(ctx, items) };
  }

  @Query(() => ExportedFile)
  auditFile(
    @Ctx() ctx: RequestContext,
    @Arg('filter', () => AuditFilter, { nullable: true }) filter: AuditFilter | null | undefined,
    @Arg('format', () => FormatEnum, { defaultValue: 'XLSX' }) format: keyof typeof FormatEnum,
  ): Promise<ExportedFile> {
    return exportJournal(ctx, filter ?? {}, format);
  }

  @FieldResolver(() => User, { nullable: true })
  async actor(@Root() { actorId }: JournalLine, @Ctx() ctx: RequestContext): Promise<User | null> {
    return actorId ? loadUser(ctx, actorId) : null;
  }

  @FieldResolver(() => User, { nullable: true })
  async user(@Root() { userId }: JournalLine, @Ctx() ctx: RequestContext): Promise<User | null> {
    return userId ? loadUser(ctx, userId) : null;
  }
}
