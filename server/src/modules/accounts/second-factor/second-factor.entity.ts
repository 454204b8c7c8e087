import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('second_factors')
export class SecondFactor {
  @PrimaryColumn('uuid') userId!: string;
  @Column('text') sealedSecret!: string;
  /** Null while it is being set up. */
  @Column('timestamptz', { nullable: true }) confirmedAt!: Date | null;
  /** The 30-second step of the last code accepted, so that none works twice. */
  @Column('integer') lastStep!: number;
  @Column('text', { array: true }) recoveryHashes!: string[];
}
