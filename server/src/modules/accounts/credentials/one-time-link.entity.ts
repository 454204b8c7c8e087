import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('one_time_links')
export class OneTimeLink {
  @PrimaryColumn('text') hash!: string;
  @Column('text') purpose!: string;
  @Column('uuid', { nullable: true }) userId!: string | null;
  @Column('jsonb') payload!: object;
  @Column('timestamptz') expiresAt!: Date;
}
