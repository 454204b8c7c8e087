import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row, which all the serving processes share. */
@Entity('backup_schedule')
export class BackupSchedule {
  @PrimaryColumn('boolean') isTheRow!: boolean;
  @Column('timestamptz') settledAt!: Date;
  /** When a process last set about the backup that is due. */
  @Column('timestamptz', { nullable: true }) claimedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) savedAt!: Date | null;
  @Column('text', { nullable: true }) host!: string | null;
  @Column('text', { nullable: true }) path!: string | null;
  @Column('bigint', { nullable: true }) sizeBytes!: number | null;
  @Column('timestamptz', { nullable: true }) failedAt!: Date | null;
  @Column('text', { nullable: true }) failure!: string | null;
}

export const THE_ROW = { isTheRow: true };
