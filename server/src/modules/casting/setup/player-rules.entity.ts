import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Plays } from '../../registrations/index.js';

/** What the team decided about one player, who never reads it. */
@Entity('player_rules')
export class PlayerRules {
  @PrimaryColumn('uuid') registrationId!: string;
  @Column('uuid') eventId!: string;
  @Column('integer') weight!: number;
  /** Null follows their tier. */
  @Column('text', { nullable: true }) plays!: Plays | null;
  @Column('uuid', { nullable: true }) pinnedId!: string | null;
  @Column('uuid', { array: true }) bannedIds!: string[];
  /** Whom a name in their wishes stands for. */
  @Column('jsonb') links!: { name: string; registrationId: string }[];
}

export function defaultRules({ id, eventId }: { id: string; eventId: string }): PlayerRules {
  return { registrationId: id, eventId, weight: 1, plays: null, pinnedId: null, bannedIds: [], links: [] };
}
