import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { selectAll } from '../../../kernel/rows.js';
import { Tier } from './tier.entity.js';

/** No row policy: tiers are reached only through their event. The default one comes first. */
export function findTiers(ctx: Context, eventIds: string[]): Promise<Tier[]> {
  return selectAll(ctx.db, Tier, { where: 'event_id = ANY($1)', orderBy: 'position' }, [eventIds]);
}

export const loadTiers = listLoader(findTiers, (tier) => tier.eventId);

export function namedTiers(tiers: Tier[]): Tier[] {
  return tiers.filter(({ isDefault }) => !isDefault);
}

export function tiersOnSale(tiers: Tier[]): Tier[] {
  return tiers.length > 1 ? namedTiers(tiers) : tiers;
}

/** Those that speak for the event: the ones that need no code, if there is any. */
export function advertisedTiers(tiers: Tier[]): Tier[] {
  const free = tiersOnSale(tiers).filter(({ accessCode, quota }) => accessCode === null && quota !== 0);
  return free.length > 0 ? free : tiersOnSale(tiers);
}
