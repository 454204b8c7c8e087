import { Column, Entity, PrimaryColumn } from 'typeorm';

/** It follows the character, so a replacement player has it too. Taking it back deletes it; the log remembers. */
@Entity('reveals')
export class Reveal {
  @PrimaryColumn('uuid') documentId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('uuid') eventId!: string;
  @Column('timestamptz') createdAt!: Date;
}
