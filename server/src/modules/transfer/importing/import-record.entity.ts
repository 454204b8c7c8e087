import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Registration } from '../../registrations/index.js';

/** What the last import said of someone. A newer file applies only what it says differently. */
@Entity('import_records')
export class ImportRecord {
  @PrimaryColumn('uuid') registrationId!: string;
  @Column('uuid') eventId!: string;
  /** Still finds them once they are claimed, or their address is corrected. */
  @Column('text') identityHash!: string;
  @Column('text', { nullable: true }) externalId!: string | null;
  @Column('text') status!: Registration['status'];
  @Column('uuid') tierId!: string;
  @Column('integer') paidCents!: number;
}
