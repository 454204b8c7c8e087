import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { requireEvent } from '../events/index.js';
import { AccountingArgs, exportAccounts } from './exporting/export-accounts.js';
import { ExportArgs, exportParticipants } from './exporting/export-participants.js';
import { ExportedFile } from './exporting/exported-file.js';
import { applyImport } from './importing/apply-import.js';
import { ImportArgs } from './importing/import.inputs.js';
import { ImportCounts, ImportPreview } from './importing/import.types.js';
import { planImport } from './importing/plan-import.js';
import { previewOf } from './importing/preview-import.js';
import { readImport } from './importing/read-import.js';

@Resolver()
export class TransferResolver {
  @Query(() => ImportPreview)
  async importPreview(
    @Ctx() ctx: RequestContext,
    @Args(() => ImportArgs) args: ImportArgs,
  ): Promise<ImportPreview> {
    const event = await requireEvent(ctx, args.eventId);
    const file = await readImport(ctx, args);
    return previewOf(file, await planImport(ctx, event, file.entries, args.settings), args.settings);
  }

  @Mutation(() => ImportCounts)
  applyImport(
    @Ctx() ctx: RequestContext,
    @Args(() => ImportArgs) args: ImportArgs,
    @Arg('fingerprint', () => String) fingerprint: string,
    @Arg('invite', () => Boolean, { defaultValue: false }) invite: boolean,
  ): Promise<ImportCounts> {
    return applyImport(ctx, args, fingerprint, invite);
  }

  @Query(() => ExportedFile)
  participantsFile(
    @Ctx() ctx: RequestContext,
    @Args(() => ExportArgs) args: ExportArgs,
  ): Promise<ExportedFile> {
    return exportParticipants(ctx, args);
  }

  @Query(() => ExportedFile)
  accountingFile(
    @Ctx() ctx: RequestContext,
    @Args(() => AccountingArgs) args: AccountingArgs,
  ): Promise<ExportedFile> {
    return exportAccounts(ctx, args);
  }
}
