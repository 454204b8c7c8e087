import { Arg, Args, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { requireEvent } from '../../events/index.js';
import { planProposal } from '../plan/plan-proposal.js';
import { ProposeInput } from '../plan/propose-input.js';
import { cancelProposal, propose, resumeProposal } from '../run/propose.js';
import { findProposal, visibleProposals } from './find-proposals.js';
import { Proposal } from './proposal.entity.js';

const ProposalPage = pageType('ProposalPage', Proposal);

@ObjectType()
class ProposalQuote {
  @Field(() => Int) credits!: number;
  @Field(() => Int) characterCount!: number;
}

@Resolver()
export class ProposalResolver {
  @Query(() => Proposal)
  async proposal(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Proposal> {
    const proposal = await findProposal(ctx, id);
    await requireEvent(ctx, proposal.eventId);
    return proposal;
  }

  @Query(() => ProposalPage)
  async proposals(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Proposal>> {
    await requireEvent(ctx, eventId);
    return fetchPage(visibleProposals(ctx, [eventId]), page);
  }

  @Query(() => ProposalQuote)
  async proposalQuote(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => ProposeInput) input: ProposeInput,
  ): Promise<ProposalQuote> {
    await requireEvent(ctx, eventId);
    const { steps, newIds } = (await planProposal(ctx, eventId, input)).planner;
    return { credits: steps.length, characterCount: newIds.length };
  }

  @Mutation(() => Proposal)
  propose(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => ProposeInput) input: ProposeInput,
  ): Promise<Proposal> {
    return ctx.transaction((tx) => propose(tx, eventId, input));
  }

  @Mutation(() => Proposal)
  cancelProposal(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Proposal> {
    return ctx.transaction((tx) => cancelProposal(tx, id));
  }

  @Mutation(() => Proposal)
  resumeProposal(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Proposal> {
    return ctx.transaction((tx) => resumeProposal(tx, id));
  }
}
