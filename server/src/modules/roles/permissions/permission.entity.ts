import { Field, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Role } from '../../../kernel/viewer.js';

@Entity('permissions')
@ObjectType()
export class Permission {
  /** `resource.action`, or the action alone. */
  @PrimaryColumn('text') key!: string;
  @Column('text') @Field(() => String) name!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('text') @Field(() => String) category!: string;
  @Column('boolean') @Field(() => Boolean) isActive!: boolean;
  @Column('boolean') @Field(() => Boolean) isBuiltIn!: boolean;
}

/** A superadmin holds every permission, with no row. */
@Entity('role_permissions')
export class RolePermission {
  @PrimaryColumn('text') role!: Role;
  @PrimaryColumn('text') permission!: string;
}
