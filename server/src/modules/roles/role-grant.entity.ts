import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Role } from '../../kernel/viewer.js';

/** Everyone is a player, so that role has no row. */
@Entity('role_grants')
export class RoleGrant {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') userId!: string;
  @Column('text') role!: Exclude<Role, 'PLAYER'>;
  @Column('timestamptz') grantedAt!: Date;
  /** Set for a temporary grant. */
  @Column('timestamptz', { nullable: true }) endsAt!: Date | null;
}
