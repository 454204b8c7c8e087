import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { Step } from '../plan/step.js';

export const RunStatusEnum = graphqlEnum('ProposalStatus', ['RUNNING', 'READY', 'FAILED', 'CANCELLED']);
export type RunStatus = keyof typeof RunStatusEnum;

/** The writing of a proposal, or the rewriting of one of its items. */
@Entity('proposal_runs')
export class Run {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') proposalId!: string;
  @Column('uuid', { nullable: true }) itemId!: string | null;
  /** A resumption is a new one. Its user's rights apply. */
  @Column('uuid') generationId!: string;
  /** Its steps were cut for the writer of that time. */
  @Column('boolean') isBuiltIn!: boolean;
  @Column('integer') seed!: number;
  @Column('jsonb') steps!: Step[];
  /** By subject, the texts that its steps replace, as they were when it was asked for. */
  @Column('jsonb') baseline!: Record<string, object>;
  @Column('integer') doneCount!: number;
  /** The steps that an earlier, cancelled generation was charged for. */
  @Column('integer') paidCount!: number;
  @Column('text') status!: RunStatus;
  @Column('text', { nullable: true }) problem!: string | null;
  /** Of the current step. */
  @Column('integer') failedTries!: number;
  /** Held by the worker that writes the current step. Only it may record the result. */
  @Column('uuid', { nullable: true }) lease!: string | null;
  /** When a worker may take it: at once, after a wait, or when the lease runs out. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
}
