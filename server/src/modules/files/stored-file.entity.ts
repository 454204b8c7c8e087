import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('files')
export class StoredFile {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { nullable: true }) ownerId!: string | null;
  @Column('uuid', { nullable: true }) eventId!: string | null;
  @Column('text') contentType!: string;
  @Column('bytea') bytes!: Buffer;
  @Column('timestamptz') createdAt!: Date;
}
