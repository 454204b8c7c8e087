import { Ctx, Field, FieldResolver, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { AiEngine, engineOf } from '../../ai/index.js';
import { GameEvent, requireEvent } from '../../events/index.js';
import { type Gender, GenderEnum } from '../../story/index.js';
import { type Stage, StageEnum } from '../game/describe-subject.js';
import { describeSteps } from '../plan/describe-step.js';
import { TASK_LABELS } from '../plan/task.js';
import { loadReview } from '../review/find-reviews.js';
import { ProposalItem, viewItems } from '../review/item-view.js';
import { warningsOf } from '../review/warnings.js';
import { loadItemCounts, loadRuns } from './find-proposals.js';
import type { ItemState } from './item.entity.js';
import { Proposal } from './proposal.entity.js';
import { type Run, type RunStatus, RunStatusEnum } from './run.entity.js';

const StepStatusEnum = graphqlEnum('StepStatus', ['WAITING', 'RUNNING', 'DONE', 'FAILED']);

@ObjectType()
class ProposalStep {
  @Field(() => StageEnum) stage!: Stage;
  @Field(() => String) label!: string;
  @Field(() => StepStatusEnum) status!: keyof typeof StepStatusEnum;
}

@ObjectType()
class ProposedCharacter {
  @Field(() => ID) id!: string;
  @Field(() => String) name!: string;
  @Field(() => GenderEnum) gender!: Gender;
}

async function loadRun(ctx: RequestContext, proposalId: string): Promise<Run> {
  return (await loadRuns(ctx, proposalId)).find(({ itemId }) => itemId === null) as Run;
}

async function countItems(ctx: RequestContext, proposalId: string, state: ItemState): Promise<number> {
  return (await loadItemCounts(ctx, proposalId)).find((row) => row.state === state)?.count ?? 0;
}

@Resolver(() => Proposal)
export class ProposalFieldsResolver {
  @FieldResolver(() => String)
  label(@Root() { task }: Proposal): string {
    return TASK_LABELS[task];
  }

  @FieldResolver(() => AiEngine)
  engine(@Root() proposal: Proposal): AiEngine {
    return engineOf(proposal);
  }

  @FieldResolver(() => User)
  author(@Root() { authorId }: Proposal, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, authorId);
  }

  @FieldResolver(() => GameEvent)
  event(@Root() { eventId }: Proposal, @Ctx() ctx: RequestContext): Promise<GameEvent> {
    return requireEvent(ctx, eventId);
  }

  @FieldResolver(() => RunStatusEnum)
  async status(@Root() { id }: Proposal, @Ctx() ctx: RequestContext): Promise<RunStatus> {
    return (await loadRun(ctx, id)).status;
  }

  @FieldResolver(() => String, { nullable: true })
  async problem(@Root() { id }: Proposal, @Ctx() ctx: RequestContext): Promise<string | null> {
    return (await loadRun(ctx, id)).problem;
  }

  @FieldResolver(() => Date, { nullable: true })
  async retryAt(@Root() { id }: Proposal, @Ctx() ctx: RequestContext): Promise<Date | null> {
    const { problem, lease, dueAt } = await loadRun(ctx, id);
    return problem && !lease ? dueAt : null;
  }

  @FieldResolver(() => [ProposalStep])
  async steps(@Root() { id }: Proposal, @Ctx() ctx: RequestContext): Promise<ProposalStep[]> {
    const { steps, doneCount, status } = await loadRun(ctx, id);
    const current = status === 'RUNNING' || status === 'FAILED' ? status : 'WAITING';
    return describeSteps(steps).map((step, index) => ({
      ...step,
      status: index < doneCount ? 'DONE' : index === doneCount ? current : 'WAITING',
    }));
  }

  @FieldResolver(() => [ProposalItem])
  async items(@Root() { id }: Proposal, @Ctx() ctx: RequestContext): Promise<ProposalItem[]> {
    // Runs first: a rewrite then never reads as over beside its former text.
    const runs = await loadRuns(ctx, id);
    return viewItems(await loadReview(ctx, id), runs);
  }

  @FieldResolver(() => Int)
  pendingCount(@Root() { id }: Proposal, @Ctx() ctx: RequestContext): Promise<number> {
    return countItems(ctx, id, 'PENDING');
  }

  @FieldResolver(() => Int)
  acceptedCount(@Root() { id }: Proposal, @Ctx() ctx: RequestContext): Promise<number> {
    return countItems(ctx, id, 'ACCEPTED');
  }

  @FieldResolver(() => Int)
  rejectedCount(@Root() { id }: Proposal, @Ctx() ctx: RequestContext): Promise<number> {
    return countItems(ctx, id, 'REJECTED');
  }

  @FieldResolver(() => [ProposedCharacter])
  async characters(@Root() { id }: Proposal, @Ctx() ctx: RequestContext): Promise<ProposedCharacter[]> {
    const review = await loadReview(ctx, id);
    return [...review.imagined.CHARACTER]
      .filter(([key]) => review.creatorOf({ kind: 'CHARACTER', key }))
      .map(([key, { name, gender }]) => ({ id: key, name, gender }));
  }

  @FieldResolver(() => [String])
  async warnings(@Root() { id, eventId }: Proposal, @Ctx() ctx: RequestContext): Promise<string[]> {
    return warningsOf(await loadReview(ctx, id), eventId);
  }
}
