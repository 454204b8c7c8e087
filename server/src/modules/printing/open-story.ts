import { hasTeamRights } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { RateLimit } from '../accounts/index.js';
import { findVisibleEvent, type GameEvent } from '../events/index.js';
import { findStory, type Story } from '../story/index.js';

/** Setting pages is the heaviest work that a read can ask for. */
export const printings = new RateLimit('printing', 600, 60);

export const COST = { sheet: 1, wholeGame: 10 };

/** The same for what does not exist and for what is someone else's. */
export const NOT_FOUND = 'Ce document n’existe pas, ou ne vous est plus accessible.';

/** For those who may read all of its story. */
export async function openEvent(ctx: Context, eventId: string, cost: number): Promise<GameEvent> {
  const viewer = ctx.requireViewer();
  const event = await findVisibleEvent(ctx, eventId);
  if (!event || !hasTeamRights(viewer, eventId, 'GAME_MASTER', 'STORY'))
    throw new Refusal('NOT_FOUND', NOT_FOUND);
  await printings.enforce(ctx, viewer.id, cost);
  return event;
}

export async function openStory(
  ctx: Context,
  eventId: string,
  cost: number,
): Promise<{ event: GameEvent; story: Story }> {
  const event = await openEvent(ctx, eventId, cost);
  return { event, story: await findStory(ctx, eventId) };
}
