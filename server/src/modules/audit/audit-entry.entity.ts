import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Holds ids, never names or addresses, so that erasing a person leaves the journal whole. */
@Entity('audit_entries')
export class AuditEntry {
  @PrimaryColumn('uuid') id!: string;
  /** The order of writing. */
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('text') action!: string;
  /** Null when the command line or the server itself acted. */
  @Column('uuid', { nullable: true }) actorId!: string | null;
  @Column('uuid', { nullable: true }) userId!: string | null;
  @Column('uuid', { nullable: true }) eventId!: string | null;
  @Column('jsonb') details!: object;
  /** An admin's own words. */
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
