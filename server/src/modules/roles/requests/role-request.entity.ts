import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { Role } from '../../../kernel/viewer.js';
import { RoleEnum } from '../role-grant.entity.js';

export const StatusEnum = graphqlEnum('RoleRequestStatus', ['PENDING', 'APPROVED', 'REJECTED']);

/** Who reviewed it is in the journal. */
@Entity('role_requests')
@ObjectType()
export class RoleRequest {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('uuid') userId!: string;
  @Column('text') @Field(() => RoleEnum) role!: Role;
  @Column('text') @Field(() => StatusEnum) status!: keyof typeof StatusEnum;
  @Column('text') @Field(() => String) justification!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) reviewNotes!: string | null;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}
