import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { BackupState, readBackupState } from './backup-state.js';
import { requestBackup } from './download-backup.js';

@Resolver()
export class BackupResolver {
  @Query(() => BackupState)
  backupState(@Ctx() ctx: RequestContext): Promise<BackupState> {
    return readBackupState(ctx);
  }

  @Mutation(() => String)
  requestBackup(
    @Ctx() ctx: RequestContext,
    @Arg('password', () => String) password: string,
  ): Promise<string> {
    return requestBackup(ctx, password);
  }
}
