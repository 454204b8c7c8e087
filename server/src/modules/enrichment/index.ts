import { type Module, type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { findItem, findProposal } from './proposals/find-proposals.js';
import { Item } from './proposals/item.entity.js';
import { ProposalFieldsResolver } from './proposals/proposal-fields.resolver.js';
import { Proposal } from './proposals/proposal.entity.js';
import { ProposalResolver } from './proposals/proposal.resolver.js';
import { Run } from './proposals/run.entity.js';
import { ProposalReviewResolver } from './review/review.resolver.js';
import { wakeDueRuns } from './run/run-state.js';
import { stepJob } from './run/step-job.js';
import { TestGenerationResolver } from './run/test-generation.js';
import { EventEnrichmentResolver, UltimateAIContentResolver } from './ultimate-ai-content.resolver.js';

const ofProposal: ScopeFinder = async ({ id }: { id: string }, ctx) =>
  scopeOfEventId(await findProposal(ctx, id));
const ofItem: ScopeFinder = async ({ id }: { id: string }, ctx) => scopeOfEventId(await findItem(ctx, id));

export const enrichmentModule: Module = {
  entities: [Proposal, Item, Run],
  resolvers: [
    UltimateAIContentResolver,
    EventEnrichmentResolver,
    ProposalResolver,
    ProposalFieldsResolver,
    ProposalReviewResolver,
    TestGenerationResolver,
  ],
  jobs: [stepJob],
  sweeps: [wakeDueRuns],
  scopes: {
    UltimateAIContent: scopeOfEventId,
    Proposal: scopeOfEventId,
    ProposalItem: scopeOfEventId,
    'Query.proposal': ofProposal,
    'Query.proposals': scopeOfEventId,
    'Query.proposalQuote': scopeOfEventId,
    'Mutation.propose': scopeOfEventId,
    'Mutation.cancelProposal': ofProposal,
    'Mutation.resumeProposal': ofProposal,
    'Mutation.acceptProposal': ofProposal,
    'Mutation.rejectProposal': ofProposal,
    'Mutation.undoProposal': ofProposal,
    'Mutation.editProposalItem': ofItem,
    'Mutation.rewriteProposalItem': ofItem,
  },
};
