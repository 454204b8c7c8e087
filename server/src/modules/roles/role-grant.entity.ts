import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import { type Role, ROLES } from '../../kernel/viewer.js';

export const RoleEnum = graphqlEnum('Role', ROLES);

/** Everyone is a player, so that role has no row. */
@Entity('role_grants')
@ObjectType()
export class RoleGrant {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') userId!: string;
  @Column('text') @Field(() => RoleEnum) role!: Exclude<Role, 'PLAYER'>;
  @Column('timestamptz') @Field(() => Date) grantedAt!: Date;
  /** Set for a temporary grant. */
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) endsAt!: Date | null;
}
