import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { jobDiscarded } from '../../../kernel/jobs.js';
import { type Page, type PageArgs, windowOf } from '../../../kernel/paging.js';
import { isId } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';

const LABELS: Record<string, string> = {
  'deliver-mail': 'E-mail individuel',
  'deliver-bulk-mail': 'E-mail groupé',
  'deliver-sms': 'SMS',
  'casting.solve': 'Calcul d’une distribution',
  'payment.check': 'Vérification d’un paiement',
  welcome: 'Message de bienvenue',
  'proposal.step': 'Étape d’Ultimate AI',
};

export function jobLabel(name: string): string {
  return LABELS[name] ?? name;
}

@ObjectType()
export class QueueState {
  @Field(() => String) name!: string;
  @Field(() => String) label!: string;
  @Field(() => Int) waiting!: number;
  @Field(() => Int) running!: number;
  @Field(() => Int) failed!: number;
}

@ObjectType()
export class FailedJob {
  @Field(() => ID) id!: string;
  @Field(() => String) label!: string;
  @Field(() => String) error!: string;
  @Field(() => Int) attempts!: number;
  @Field(() => Date) createdAt!: Date;
  @Field(() => Date, { nullable: true }) nextAttemptAt!: Date | null;
}

export async function readQueues({ db, services }: Context): Promise<QueueState[]> {
  return (await services.jobQueue.depths(db)).map((queue) => ({ ...queue, label: jobLabel(queue.name) }));
}

export async function countFailedJobs(ctx: Context): Promise<number> {
  return (await readQueues(ctx)).reduce((sum, { failed }) => sum + failed, 0);
}

export async function listFailedJobs(ctx: Context, paging: PageArgs): Promise<Page<FailedJob>> {
  const { offset, limit } = windowOf(paging);
  const jobs = await ctx.services.jobQueue.failures(ctx.db, offset, limit);
  return {
    total: await countFailedJobs(ctx),
    items: jobs.map((job) => ({
      ...job,
      label: jobLabel(job.name),
      error: job.error ?? 'La tâche a été interrompue avant sa fin.',
    })),
  };
}

export async function retryJob(tx: Transaction, id: string): Promise<void> {
  const job = isId(id) && (await tx.services.jobQueue.retryNow(tx.db, id));
  if (!job) throw new Refusal('NOT_FOUND', 'Cette tâche n’est plus en échec.');
  await recordAudit(tx, 'job.retried', { details: { job: job.name } });
}

export async function discardJob(tx: Transaction, id: string): Promise<void> {
  const job = isId(id) && (await tx.services.jobQueue.discard(tx.db, id));
  if (!job) throw new Refusal('NOT_FOUND', 'Cette tâche n’existe plus, ou il lui reste des tentatives.');
  await jobDiscarded.emit(tx, job);
  await recordAudit(tx, 'job.discarded', { details: { job: job.name } });
}
