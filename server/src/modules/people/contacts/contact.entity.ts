import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row per pair: a request until it is accepted. Read it through the `contact_states` view. */
@Entity('contacts')
export class Contact {
  @PrimaryColumn('uuid') requesterId!: string;
  @PrimaryColumn('uuid') addresseeId!: string;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) acceptedAt!: Date | null;
}

@Entity('blocks')
export class Block {
  @PrimaryColumn('uuid') blockerId!: string;
  @PrimaryColumn('uuid') blockedId!: string;
}
