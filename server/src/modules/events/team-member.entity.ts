import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Area } from '../../kernel/viewer.js';

/** The owner is on the event's own row. */
@Entity('team_members')
export class TeamMember {
  @PrimaryColumn('uuid') eventId!: string;
  @PrimaryColumn('uuid') userId!: string;
  @Column('text') role!: 'ORGANIZER' | 'GAME_MASTER';
  /** Null unless the owner narrowed this organizer. */
  @Column('text', { array: true, nullable: true }) areas!: Area[] | null;
}
