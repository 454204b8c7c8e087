import { Any, IsNull } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { rowLoader } from '../../../kernel/loaders.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import { optionalText, parseInput, requiredLine, withoutNulls } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { Communication } from '../communication.entity.js';
import { type Desk, lockDesk } from '../desk.js';
import { Campaign } from './campaign.entity.js';

const fields = z.object({
  name: requiredLine('Le nom'),
  description: optionalText('La description', 2_000),
  isPaused: z.boolean().optional(),
});

/** No row policy: it is reached through one of its messages. */
export const loadCampaign = rowLoader(
  (ctx, ids) => ctx.db.findBy(Campaign, { id: Any(ids) }),
  ({ id }) => id,
);

export function findCampaign(ctx: Context, id: string): Promise<Campaign> {
  return findOrRefuse(ctx.db, Campaign, id, 'Campagne non trouvée');
}

export function listCampaigns(ctx: Context, desk: Desk): Promise<Campaign[]> {
  return ctx.db
    .createQueryBuilder(Campaign, 'campaign')
    .where({ eventId: desk?.id ?? IsNull() })
    .orderBy('search_fold(campaign.name)')
    .addOrderBy('campaign.id')
    .getMany();
}

async function lockCampaign(tx: Transaction, id: string): Promise<Campaign> {
  await lockDesk(tx, (await findCampaign(tx, id)).eventId);
  return findCampaign(tx, id);
}

export async function createCampaign(
  tx: Transaction,
  eventId: string | null,
  input: object,
): Promise<Campaign> {
  const { name, description = null } = parseInput(fields, input);
  const campaign = { id: newId(), eventId, name, description, isPaused: false };
  const existing = await listCampaigns(tx, await lockDesk(tx, eventId));
  requireRoom(existing.length, LIMITS.campaignsPerEvent, 'campagnes');
  await tx.db.insert(Campaign, campaign);
  return campaign;
}

export async function updateCampaign(tx: Transaction, id: string, changes: object): Promise<Campaign> {
  const before = await lockCampaign(tx, id);
  const {
    name,
    description,
    isPaused = before.isPaused,
  } = parseInput(fields, {
    name: before.name,
    description: before.description,
    ...withoutNulls(changes),
  });
  await tx.db.update(Campaign, id, { name, description, isPaused });
  if (isPaused !== before.isPaused)
    await recordAudit(tx, isPaused ? 'campaign.paused' : 'campaign.resumed', {
      eventId: before.eventId,
      details: { campaignId: id },
    });
  return findCampaign(tx, id);
}

export async function deleteCampaign(tx: Transaction, id: string): Promise<string> {
  const { eventId } = await lockCampaign(tx, id);
  const version = (): string => 'version + 1';
  await tx.db.update(
    Communication,
    { campaignId: id, status: 'SCHEDULED' },
    { status: 'CANCELLED', version },
  );
  await tx.db.update(Communication, { campaignId: id }, { campaignId: null });
  await tx.db.delete(Campaign, id);
  await recordAudit(tx, 'campaign.deleted', { eventId });
  return id;
}
