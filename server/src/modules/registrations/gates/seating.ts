import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { together } from '../../../kernel/together.js';
import type { GameEvent } from '../../events/index.js';
import { findLotteries, loadLottery } from '../candidates/lottery.entity.js';
import { findTiers, loadTiers } from '../tiers/read-tiers.js';
import type { Tier } from '../tiers/tier.entity.js';

interface Queue {
  eventId: string;
  tierId: string;
  count: number;
}

/** All that decides what a newcomer gets. */
export interface Seating {
  event: GameEvent;
  tiers: Tier[];
  queues: Queue[];
  isDrawn: boolean;
}

function findQueues(ctx: Context, eventIds: string[]): Promise<Queue[]> {
  return ctx.db.query(
    `SELECT event_id AS "eventId", tier_id AS "tierId", count(*) FROM registrations
     WHERE event_id = ANY($1) AND status = 'WAITING_LIST' GROUP BY 1, 2`,
    [eventIds],
  );
}

const loadQueues = listLoader(findQueues, (queue) => queue.eventId);

export async function findSeating(ctx: Context, event: GameEvent): Promise<Seating> {
  const [tiers, queues, lotteries] = await together(
    findTiers(ctx, [event.id]),
    findQueues(ctx, [event.id]),
    event.registrationMode === 'LOTTERY' ? findLotteries(ctx, [event.id]) : [],
  );
  return { event, tiers, queues, isDrawn: lotteries.length > 0 };
}

export async function loadSeating(ctx: RequestContext, event: GameEvent): Promise<Seating> {
  const [tiers, queues, lottery] = await Promise.all([
    loadTiers(ctx, event.id),
    loadQueues(ctx, event.id),
    loadLottery(ctx, event.id),
  ]);
  return { event, tiers, queues, isDrawn: lottery !== null };
}
