import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { listLoader } from '../../../kernel/loaders.js';
import { rowsOfTeam } from '../../../kernel/policy.js';
import { findOrRefuse } from '../../../kernel/rows.js';
import type { Places } from '../rules/problem.js';
import type { Baseline } from './baseline.js';

export const CastKindEnum = graphqlEnum('CastKind', ['FULL', 'RECAST', 'BY_HAND']);
export type CastKind = keyof typeof CastKindEnum;

const CastStatusEnum = graphqlEnum('CastStatus', ['RUNNING', 'FAILED', 'READY', 'APPLIED']);

/** It stores who plays what. Its cost and explanations are worked out on reading, under today's rules. */
@Entity('cast_proposals')
@ObjectType()
export class CastProposal {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') authorId!: string;
  @Column('integer') @Field(() => Int) number!: number;
  @Column('text') @Field(() => CastKindEnum) kind!: CastKind;
  @Column('boolean') @Field(() => Boolean) sparesReaders!: boolean;
  @Column('integer') @Field(() => Int) timeLimitSeconds!: number;
  @Column('text') @Field(() => CastStatusEnum) status!: keyof typeof CastStatusEnum;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) failure!: string | null;
  @Column('uuid', { nullable: true }) lease!: string | null;
  /** While it runs: when another worker may take it. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  @Column('integer') tries!: number;
  @Column('jsonb', { nullable: true }) baseline!: Baseline | null;
  /** Before any move by hand. */
  @Column('jsonb') firstPlaces!: Places;
  @Column('jsonb') places!: Places;
  @Column('boolean') isProven!: boolean;
  /** The assignments that applying it began and ended. */
  @Column('uuid', { array: true }) startedIds!: string[];
  @Column('uuid', { array: true }) endedIds!: string[];
  @Column('integer') @Field(() => Int) version!: number;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}

export function findProposal(ctx: Context, id: string): Promise<CastProposal> {
  return findOrRefuse(ctx.db, CastProposal, id, 'Cette proposition n’existe plus.');
}

/** Newest first. */
export function findProposals(ctx: Context, eventIds: string[]): Promise<CastProposal[]> {
  return ctx.db
    .createQueryBuilder(CastProposal, 'proposal')
    .where('proposal.eventId = ANY(:eventIds)', { eventIds })
    .andWhere(rowsOfTeam(ctx.viewer, 'proposal', 'ORGANIZER', 'STORY'))
    .orderBy('proposal.number', 'DESC')
    .getMany();
}

export const loadProposals = listLoader(findProposals, ({ eventId }) => eventId);
