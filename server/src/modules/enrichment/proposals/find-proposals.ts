import { Any, type SelectQueryBuilder } from 'typeorm';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { anyOf, condition, rowsOfTeam } from '../../../kernel/policy.js';
import { findOrRefuse } from '../../../kernel/rows.js';
import { Item, type ItemState } from './item.entity.js';
import { Proposal } from './proposal.entity.js';
import { Run } from './run.entity.js';

const MOST_OPEN = 20;
const NO_MESSAGE = "NOT IN ('TEMPLATE', 'REMINDER')";

export function findProposal(ctx: Context, id: string): Promise<Proposal> {
  return findOrRefuse(ctx.db, Proposal, id, 'Proposition non trouvée');
}

export function findItem(ctx: Context, id: string): Promise<Item> {
  return findOrRefuse(ctx.db, Item, id, 'Élément proposé non trouvé');
}

/** Newest first. */
export function visibleProposals(ctx: Context, eventIds: string[]): SelectQueryBuilder<Proposal> {
  return ctx.db
    .createQueryBuilder(Proposal, 'proposal')
    .where('proposal.eventId = ANY(:eventIds)', { eventIds })
    .andWhere(rowsOfTeam(ctx.viewer, 'proposal', 'ORGANIZER', 'STORY'))
    .orderBy('proposal.position', 'DESC');
}

function visibleItems(ctx: Context, proposalIds: string[]): SelectQueryBuilder<Item> {
  const isNoMessage = condition(`item.kind ${NO_MESSAGE}`);
  return ctx.db
    .createQueryBuilder(Item, 'item')
    .where('item.proposalId = ANY(:proposalIds)', { proposalIds })
    .andWhere(anyOf(isNoMessage, rowsOfTeam(ctx.viewer, 'item', 'ORGANIZER', 'MESSAGES')));
}

/** For a viewer whose right to the proposals is checked. In the order written. */
export function findItems(ctx: Context, proposalIds: string[]): Promise<Item[]> {
  return visibleItems(ctx, proposalIds).orderBy('item.position').getMany();
}

export const loadRuns = listLoader(
  (ctx, proposalIds) => ctx.db.findBy(Run, { proposalId: Any(proposalIds) }),
  (run) => run.proposalId,
);

export const loadItemCounts = listLoader(
  (ctx, proposalIds) =>
    visibleItems(ctx, proposalIds)
      .select(['item.proposal_id AS "proposalId"', 'item.state AS state', 'count(*) AS count'])
      .groupBy('item.proposal_id, item.state')
      .getRawMany<{ proposalId: string; state: ItemState; count: number }>(),
  (row) => row.proposalId,
);

export const loadOpenProposals = rowLoader(
  async (ctx, eventIds) => {
    const open = await visibleProposals(ctx, eventIds)
      .andWhere(
        `(EXISTS (SELECT FROM proposal_items WHERE proposal_id = proposal.id AND state = 'PENDING'
            AND (kind ${NO_MESSAGE} OR event_id = ANY(:messagingIds)))
          OR EXISTS (SELECT FROM proposal_runs
            WHERE proposal_id = proposal.id AND item_id IS NULL AND status IN ('RUNNING', 'FAILED')))`,
        { messagingIds: eventIds.filter((id) => hasTeamRights(ctx.viewer, id, 'ORGANIZER', 'MESSAGES')) },
      )
      .getMany();
    return eventIds.map((id) => ({
      id,
      proposals: open.filter(({ eventId }) => eventId === id).slice(0, MOST_OPEN),
    }));
  },
  ({ id }) => id,
);
