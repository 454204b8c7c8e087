import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { SmsFailure } from '../../kernel/ports.js';

@Entity('sms_messages')
export class Sms {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') userId!: string;
  @Column('uuid', { nullable: true }) eventId!: string | null;
  @Column('text') phone!: string;
  /** Erased once its fate is known. */
  @Column('text', { nullable: true }) text!: string | null;
  @Column('integer') segments!: number;
  @Column('text') status!: 'QUEUED' | 'SENT' | 'FAILED';
  @Column('text', { nullable: true }) failure!: SmsFailure | null;
  @Column('integer') attempts!: number;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) sentAt!: Date | null;
}
