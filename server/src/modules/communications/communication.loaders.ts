import { IsNull, type SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { listLoader } from '../../kernel/loaders.js';
import { fetchPage, type Page, type PageArgs } from '../../kernel/paging.js';
import { rowsOfTeam } from '../../kernel/policy.js';
import { searchTermOf } from '../../kernel/validation.js';
import { Communication, type CommunicationStatus } from './communication.entity.js';
import { findDesk } from './desk.js';

function visibleCommunications(ctx: Context): SelectQueryBuilder<Communication> {
  return ctx.db
    .createQueryBuilder(Communication, 'communication')
    .where(rowsOfTeam(ctx.viewer, 'communication', 'GAME_MASTER', 'MESSAGES'));
}

export const loadEventCommunications = listLoader(
  (ctx, eventIds) =>
    visibleCommunications(ctx)
      .andWhere("communication.eventId = ANY(:eventIds) AND communication.status = 'SENT'", { eventIds })
      .orderBy('communication.sentAt', 'DESC')
      .addOrderBy('communication.id')
      .getMany(),
  ({ eventId }) => eventId,
);

export const loadCampaignMessages = listLoader(
  (ctx, campaignIds) =>
    visibleCommunications(ctx)
      .andWhere('communication.campaignId = ANY(:campaignIds)', { campaignIds })
      .orderBy('coalesce(communication.sentAt, communication.dueAt)')
      .addOrderBy('communication.daysBefore', 'DESC')
      .addOrderBy('communication.id')
      .getMany(),
  ({ campaignId }) => campaignId,
);

interface Filter extends PageArgs {
  eventId?: string | null;
  statuses: CommunicationStatus[];
  search?: string | null;
}

export async function listCommunications(ctx: Context, filter: Filter): Promise<Page<Communication>> {
  const desk = await findDesk(ctx, filter.eventId);
  const query = visibleCommunications(ctx)
    .andWhere({ eventId: desk?.id ?? IsNull() })
    .andWhere(
      'communication.status = ANY(:statuses) AND search_fold(communication.subject) LIKE search_pattern(:search)',
      {
        statuses: filter.statuses,
        search: searchTermOf(filter.search),
      },
    )
    .orderBy(
      "CASE WHEN communication.status IN ('SENDING', 'SCHEDULED') THEN coalesce(communication.dueAt, 'infinity') END",
    )
    .addOrderBy('coalesce(communication.sentAt, communication.dueAt, communication.createdAt)', 'DESC');
  return fetchPage(query, filter);
}
