import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import { type Role, ROLES } from '../../kernel/viewer.js';

export const RoleEnum = graphqlEnum('Role', ROLES);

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
