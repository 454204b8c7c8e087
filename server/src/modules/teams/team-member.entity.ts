import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import { type Area, AREAS } from '../../kernel/viewer.js';

export const TeamRoleEnum = graphqlEnum('TeamRole', ['ORGANIZER', 'GAME_MASTER']);
export type TeamRole = keyof typeof TeamRoleEnum;
export const AreaEnum = graphqlEnum('Area', AREAS);

/** The owner is on the event's own row. */
@Entity('team_members')
@ObjectType()
export class TeamMember {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') userId!: string;
  @Column('text') @Field(() => TeamRoleEnum) role!: TeamRole;
  /** Null unless the owner narrowed this organizer. */
  @Column('text', { array: true, nullable: true }) @Field(() => [AreaEnum], { nullable: true }) areas!:
    Area[] | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) notes!: string | null;
  @Column('uuid', { nullable: true, name: 'added_by' }) addedById!: string | null;
  @Column('timestamptz') joinedAt!: Date;
}
