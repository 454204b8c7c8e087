import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('calendar_feeds')
export class CalendarFeed {
  @PrimaryColumn('uuid') userId!: string;
  /** Its address is this id, signed, so a copy of the database alone does not give it. */
  @Column('uuid') id!: string;
}
