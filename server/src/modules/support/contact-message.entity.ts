import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('contact_messages')
export class ContactMessage {
  /** Comes from the form's token, so one form is stored once. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { nullable: true }) userId!: string | null;
  @Column('text', { nullable: true }) firstName!: string | null;
  @Column('text', { nullable: true }) lastName!: string | null;
  @Column('citext') email!: string;
  @Column('text', { nullable: true }) subject!: string | null;
  @Column('text') message!: string;
  @Column('timestamptz') createdAt!: Date;
}
