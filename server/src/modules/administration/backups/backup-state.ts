import { subHours } from 'date-fns/subHours';
import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { typeset } from '../../../kernel/french.js';
import { BackupSchedule, THE_ROW } from './backup-schedule.entity.js';
import { nextScheduledHour } from './scheduled-hours.js';

const LATE_AFTER_HOURS = 1;

@ObjectType()
class SavedBackup {
  @Field(() => Date) savedAt!: Date;
  @Field(() => String) host!: string;
  @Field(() => String) path!: string;
  @Field(() => Float) sizeBytes!: number;
}

@ObjectType()
class BackupFailure {
  @Field(() => Date) failedAt!: Date;
  @Field(() => String) reason!: string;
}

@ObjectType()
export class BackupState {
  @Field(() => Date, { nullable: true }) dueAt!: Date | null;
  @Field(() => Boolean) isLate!: boolean;
  @Field(() => Int) keepDays!: number;
  @Field(() => SavedBackup, { nullable: true }) last!: SavedBackup | null;
  @Field(() => BackupFailure, { nullable: true }) failure!: BackupFailure | null;
}

export async function readBackupState(ctx: Context): Promise<BackupState> {
  const { hours, keepDays } = ctx.config.backups;
  const { settledAt, savedAt, host, path, sizeBytes, failedAt, failure } = await ctx.db.findOneByOrFail(
    BackupSchedule,
    THE_ROW,
  );
  const dueAt = nextScheduledHour(hours, settledAt);
  return {
    dueAt,
    isLate: dueAt !== null && dueAt < subHours(ctx.now, LATE_AFTER_HOURS),
    keepDays,
    last: savedAt && { savedAt, host: host ?? '', path: path ?? '', sizeBytes: sizeBytes ?? 0 },
    failure: dueAt && failedAt && { failedAt, reason: typeset(failure ?? '') },
  };
}
