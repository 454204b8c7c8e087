import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { RequestContext } from '../../../kernel/request-context.js';
import { loadRuns } from '../proposals/find-proposals.js';
import type { Item } from '../proposals/item.entity.js';
import { Proposal } from '../proposals/proposal.entity.js';
import { acceptProposal, type Decision, rejectProposal, undoProposal } from './decide.js';
import { loadReview } from './find-reviews.js';
import { ProposalItem, viewItem } from './item-view.js';
import { chooseItems } from './open-review.js';
import { EditProposalItemInput, editProposalItem, rewriteProposalItem } from './revise-item.js';

@ObjectType()
class ProposalReview implements Decision {
  @Field(() => Proposal) proposal!: Proposal;
  @Field(() => [ID]) changedIds!: string[];
  @Field(() => Int) skippedCount!: number;
}

@ArgsType()
class DecisionArgs {
  @Field(() => ID) id!: string;
  @Field(() => [ID], { nullable: true }) itemIds?: string[] | null;
}

async function viewAgain(ctx: RequestContext, { id, proposalId }: Item): Promise<ProposalItem> {
  const review = await loadReview(ctx, proposalId);
  return viewItem(review, chooseItems(review, [id], 'PENDING')[0] as Item, await loadRuns(ctx, proposalId));
}

@Resolver()
export class ProposalReviewResolver {
  @Mutation(() => ProposalReview)
  acceptProposal(
    @Ctx() ctx: RequestContext,
    @Args(() => DecisionArgs) args: DecisionArgs,
  ): Promise<Decision> {
    return ctx.transaction((tx) => acceptProposal(tx, args.id, args.itemIds));
  }

  @Mutation(() => ProposalReview)
  rejectProposal(
    @Ctx() ctx: RequestContext,
    @Args(() => DecisionArgs) args: DecisionArgs,
  ): Promise<Decision> {
    return ctx.transaction((tx) => rejectProposal(tx, args.id, args.itemIds));
  }

  @Mutation(() => ProposalReview)
  undoProposal(@Ctx() ctx: RequestContext, @Args(() => DecisionArgs) args: DecisionArgs): Promise<Decision> {
    return ctx.transaction((tx) => undoProposal(tx, args.id, args.itemIds));
  }

  @Mutation(() => ProposalItem)
  async editProposalItem(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => EditProposalItemInput) input: EditProposalItemInput,
  ): Promise<ProposalItem> {
    return viewAgain(ctx, await ctx.transaction((tx) => editProposalItem(tx, id, input)));
  }

  @Mutation(() => ProposalItem)
  async rewriteProposalItem(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('instruction', () => String, { nullable: true }) instruction?: string | null,
    @Arg('fields', () => [String], { nullable: true }) fields?: string[] | null,
  ): Promise<ProposalItem> {
    return viewAgain(
      ctx,
      await ctx.transaction((tx) => rewriteProposalItem(tx, id, { instruction, fields })),
    );
  }
}
