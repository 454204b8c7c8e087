import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Each registration has one. An event starts with a hidden default tier, sold at the event's price. */
@Entity('tiers')
export class Tier {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') eventId!: string;
  @Column('boolean') isDefault!: boolean;
}
