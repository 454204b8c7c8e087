import { Field, ID, ObjectType } from 'type-graphql';
import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';

@Entity('team_columns')
@ObjectType()
export class TeamColumn {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('integer') position!: number;
  @Column('text') @Field(() => String) name!: string;
  @Column('boolean') @Field(() => Boolean) isRequirement!: boolean;
}

@Entity('team_values')
@ObjectType()
export class TeamValue {
  @PrimaryColumn('uuid') registrationId!: string;
  @PrimaryColumn('uuid') @Field(() => ID) columnId!: string;
  @Column('uuid') eventId!: string;
  @Column('boolean') @Field(() => Boolean) isTicked!: boolean;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) text!: string | null;
}

export function findTeamColumns(ctx: Context, eventIds: string[]): Promise<TeamColumn[]> {
  return ctx.db.find(TeamColumn, { where: { eventId: Any(eventIds) }, order: { position: 'ASC' } });
}

export const loadTeamColumns = listLoader(findTeamColumns, (column) => column.eventId);

export const loadTeamValues = listLoader(
  (ctx, ids) => ctx.db.find(TeamValue, { where: { registrationId: Any(ids) }, order: { columnId: 'ASC' } }),
  (value) => value.registrationId,
);
