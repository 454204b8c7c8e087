import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('files')
export class StoredFile {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') ownerId!: string;
  @Column('text') contentType!: string;
  @Column('bytea') bytes!: Buffer;
  @Column('timestamptz') createdAt!: Date;
}
